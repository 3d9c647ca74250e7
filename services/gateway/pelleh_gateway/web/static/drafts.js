// What is typed into a form with data-draft="NAME" stays on the device, and comes back after a reload.
import { storageKey } from "./outbox.js";

const LIFE_MS = 14 * 86_400_000;
const slot = (name) => storageKey(`draft:${name}`);
const fields = (form) => [...form.elements].filter(({ name, type }) => name && ["text", "textarea", "radio"].includes(type));

export const dropDraft = (name) => localStorage.removeItem(slot(name));

for (const key of Object.keys(localStorage).filter((key) => key.startsWith(slot("")))) {
  if (JSON.parse(localStorage.getItem(key)).at < Date.now() - LIFE_MS) localStorage.removeItem(key);
}

for (const form of document.querySelectorAll("form[data-draft]")) {
  const { values = {} } = JSON.parse(localStorage.getItem(slot(form.dataset.draft))) ?? {};
  for (const field of fields(form).filter(({ name }) => name in values)) {
    if (field.type === "radio") field.checked = field.value === values[field.name];
    else field.value = values[field.name];
  }
  form.addEventListener("input", () => {
    const typed = fields(form).filter(({ type, checked }) => type !== "radio" || checked);
    const values = Object.fromEntries(typed.map(({ name, value }) => [name, value]));
    localStorage.setItem(slot(form.dataset.draft), JSON.stringify({ at: Date.now(), values }));
  });
}
