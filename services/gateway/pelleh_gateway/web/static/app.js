// What every page of a signed-in user does: keep pages for later, report a queued quiz, and clean up on signing out.
import { dropDraft } from "./drafts.js";
import { pending } from "./outbox.js";
import { toast } from "./toast.js";

const QUIZ_ANSWERS = /^\/v1\/lessons\/([^/]+)\/answers$/;
const KEEP_AFTER_MS = 300;

if (navigator.serviceWorker) {
  const worker = navigator.serviceWorker;
  const wanted = [...document.querySelectorAll("[data-keep]")].flatMap(({ dataset }) => dataset.keep.split(" "));
  if (!worker.controller) wanted.push(location.href);
  worker.register("/worker.js").catch(() => {});
  const urls = wanted.map((url) => new URL(url, location).href);
  worker.ready.then(({ active }) => setTimeout(() => active.postMessage(urls), KEEP_AFTER_MS));
}

document.addEventListener("outbox:settled", ({ detail: { url, ok, answer } }) => {
  const [, id] = url.match(QUIZ_ANSWERS) ?? [];
  if (!id) return;
  if (ok) dropDraft(`quiz:${id}`);
  if (location.pathname === `/quiz/${id}`) return;
  if (!ok) toast(answer.message);
  else if (answer.status === "incomplete") toast("آزمونتان رسید، ولی چند پاسخ مانده است. کاملش کنید.", `/quiz/${id}?blanks`);
  else toast("آزمونتان فرستاده شد. نتیجه را ببینید.", `/results/${id}`);
});

// The server asks for the same with Clear-Site-Data, which not every browser obeys.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("action") !== "/sign-out") return;
  event.preventDefault();
  if (pending().length && !confirm("چند پاسخ هنوز فرستاده نشده است و با خروج پاک می‌شود. خارج می‌شوید؟")) return;
  localStorage.clear();
  await globalThis.caches?.delete("pages");
  form.submit();
});

const menu = document.querySelector(".more");
document.addEventListener("click", ({ target }) => menu?.contains(target) || menu?.removeAttribute("open"));
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu?.open) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

const zones = document.getElementById("zones");
if (zones) {
  const names = ["Asia/Tehran", Intl.DateTimeFormat().resolvedOptions().timeZone, ...(Intl.supportedValuesOf?.("timeZone") ?? [])];
  zones.replaceChildren(...[...new Set(names)].map((name) => new Option("", name)));
}
