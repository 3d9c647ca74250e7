// Counts an open paper's time down and saves its answers as they are typed. The server keeps the real deadline.
const SAVE_EVERY_SECONDS = 3;
const form = document.getElementById("paper");

if (form) {
  const [clock, note] = [document.getElementById("time-left"), document.getElementById("saved")];
  const ends = Date.now() + 1000 * Number(form.dataset.seconds);
  const digits = (number, width) => number.toLocaleString("fa", { minimumIntegerDigits: width, useGrouping: false });
  const typed = () => new URLSearchParams(new FormData(form)).toString();
  let saved = typed();
  let saving = Promise.resolve();

  async function send() {
    const body = typed();
    if (body === saved) return;
    const options = { method: "POST", body: new URLSearchParams(body), headers: { "X-Fragment": "1" }, keepalive: true };
    const response = await fetch(form.action, options).catch(() => null);
    if (response?.status === 204) saved = body;
    note.textContent = saved === body ? note.dataset.saved : note.dataset.unsaved;
  }

  // One at a time, so that an older answer never overtakes a newer one.
  const save = () => (saving = saving.then(send));

  const ticking = setInterval(async () => {
    const left = Math.max(0, Math.round((ends - Date.now()) / 1000));
    clock.textContent = `${digits(Math.floor(left / 60), 1)}:${digits(left % 60, 2)}`;
    if (left % SAVE_EVERY_SECONDS === 0) save();
    if (left > 0) return;
    clearInterval(ticking);
    await saving;
    // Only a save: if the teacher has added time meanwhile, the paper opens again.
    setTimeout(() => form.submit(), 1000);
  }, 1000);

  document.addEventListener("visibilitychange", save);
}
