// A form with data-into posts in the background, and its answer fills the element with that id.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  const target = form.dataset.into && document.getElementById(form.dataset.into);
  if (!target) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (form.dataset.waiting) target.textContent = form.dataset.waiting;
  try {
    const body = new URLSearchParams(new FormData(form, event.submitter));
    const response = await fetch(form.action, { method: "POST", body, headers: { "X-Fragment": "1" } });
    if (response.redirected) location.assign(response.url);
    else target.innerHTML = await response.text();
  } catch {
    target.textContent = "اتصال برقرار نشد. دوباره تلاش کنید.";
  } finally {
    form.ariaBusy = null;
  }
});
