// Sends the import form in the background, so the chosen file is still there after its preview.
const part = (id) => document.getElementById(id);
const form = part("import");
const picker = form.elements.file;

form.addEventListener("input", () => {
  // A preview is only good for the settings that made it.
  part("report").replaceChildren();
  picker.setCustomValidity(picker.files[0]?.size > form.dataset.maxBytes ? picker.dataset.tooLarge : "");
});

part("report").addEventListener("click", ({ target }) => {
  if (target.id !== "merge") return;
  form.elements.merge.checked = true;
  form.requestSubmit(form.elements.preview);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  if (!picker.files.length) body.set("file", new Blob([part("pasted").value]));
  part("report").replaceChildren();
  part("unreachable").hidden = true;
  part("working").hidden = false;
  form.inert = true;
  try {
    const headers = { "X-Fragment": "1", "X-CSRF-Token": body.get("csrf") };
    const response = await fetch(form.action, { method: "POST", body, headers });
    if (response.redirected) return location.assign(response.url);
    part("report").innerHTML = await response.text();
    part("report").focus();
  } catch {
    part("unreachable").hidden = false;
  } finally {
    part("working").hidden = true;
    form.inert = false;
  }
});
