// The review page: shows one card at a time, by touch or by keyboard.
import * as queue from "./flashcard-queue.js";

const SHOW_KEPT_AFTER_MS = 1500;
const UNITS = [["year", 31_536_000], ["month", 2_592_000], ["day", 86_400], ["minute", 60]];

const part = (id) => document.getElementById(id);
const ratings = [...document.querySelectorAll("[data-rating]")];
let card, revealed, loaded, waiting;
let most = 0;

function inWords(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size * 2) ?? UNITS.at(seconds >= 86_400 ? -2 : -1);
  return Math.round(seconds / size).toLocaleString("fa", { style: "unit", unit, unitDisplay: "long" });
}

function draw({ next = false } = {}) {
  const now = queue.view(next ? undefined : card?.id);
  const shown = now.card;
  if (next || shown?.id !== card?.id) revealed = false;
  if (shown && (shown.front !== card?.front || shown.back !== card?.back)) {
    part("front").innerHTML = shown.front;
    part("back").innerHTML = shown.back;
  }
  card = shown;
  most = Math.max(most, now.left);
  Object.assign(part("progress"), { max: most || 1, value: most - now.left });
  part("left").textContent = now.left.toLocaleString("fa");
  part("unsent-count").textContent = queue.unsent().toLocaleString("fa");
  if (card) part("edit").href = `/flashcards/cards/${card.id}`;
  for (const button of ratings) {
    const wait = card?.waits?.[button.dataset.rating];
    button.lastChild.textContent = wait ? inWords(wait) : "";
  }
  const refused = part("trouble").textContent;
  const visible = {
    trouble: refused,
    loading: !loaded && !card,
    unreachable: loaded && !card && now.stale && !refused,
    study: card,
    edit: card,
    done: loaded && !card && !now.stale,
    back: revealed,
    ratings: revealed,
    reveal: !revealed,
    undo: now.canUndo,
    unsent: waiting && queue.unsent(),
  };
  for (const [id, isVisible] of Object.entries(visible)) part(id).hidden = !isVisible;
}

async function refresh() {
  part("trouble").textContent = (await queue.refresh().catch(() => "")) || part("trouble").textContent;
  loaded = true;
  draw();
}

function reveal() {
  revealed = true;
  draw();
  part("card").focus({ preventScroll: true });
}

function act(change) {
  try {
    change();
    part("not-kept").hidden = true;
  } catch {
    part("not-kept").hidden = false;
  }
  part("trouble").textContent = "";
  draw({ next: true });
  part("card").focus({ preventScroll: true });
  if (!card) refresh();
}

const rate = (rating) => act(() => queue.rate(card, rating));

part("reveal").onclick = reveal;
part("undo").onclick = () => act(queue.undo);
for (const button of ratings) button.onclick = () => rate(button.dataset.rating);

// By the key's place and not its letter, so that a Persian layout works too.
document.addEventListener("keydown", (event) => {
  if (event.repeat || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, textarea")) return;
  const flips = ["Space", "Enter"].includes(event.code) && !event.target.closest("a, button, summary");
  const rating = ratings[event.code.match(/^(?:Digit|Numpad)([1-4])$/)?.[1] - 1]?.dataset.rating;
  if (event.code === "KeyU") act(queue.undo);
  else if (card && !revealed && flips) reveal();
  else if (card && revealed && (rating || flips)) rate(rating ?? "good");
  else return;
  event.preventDefault();
});

document.addEventListener("outbox:waiting", () => {
  waiting = true;
  draw();
});
document.addEventListener("outbox:settled", ({ detail: { url, ok, answer } }) => {
  if (!ok && url.startsWith("/v1/flashcards/")) part("trouble").textContent = answer.message;
  waiting &&= queue.unsent() > 0;
  if (loaded) draw();
});
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("online", refresh);
setTimeout(draw, SHOW_KEPT_AFTER_MS);
refresh();
