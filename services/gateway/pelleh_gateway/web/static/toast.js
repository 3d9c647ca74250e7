// A short message at the foot of the page, which screen readers announce.
const SHOWN_MS = 7000;
let timer;

export function toast(text, href) {
  const box = document.getElementById("toast");
  box.replaceChildren(Object.assign(document.createElement(href ? "a" : "span"), { textContent: text }, href && { href }));
  clearTimeout(timer);
  if (!href) timer = setTimeout(() => box.replaceChildren(), SHOWN_MS);
}
