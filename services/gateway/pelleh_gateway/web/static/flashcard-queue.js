// The cards that are due, kept on the device, and the ratings on their way to the server.
// The server's schedule is the true one. This only decides what to show until it can be asked again.
import { enqueue, flush, newId, pending, storageKey } from "./outbox.js";

const KEY = storageKey("flashcards");
const REVIEWS = "/v1/flashcards/reviews";
const DAY_SECONDS = 86_400;
const FRESH_MS = 12 * 3_600_000;
const UNDO_DEPTH = 5;
// Offline, a card's second showing has no waits from the server. These ratings always bring it back.
const USUAL_WAITS = { again: 60, hard: 330 };

const read = () => JSON.parse(localStorage.getItem(KEY)) ?? { cards: [], undo: [], skew: 0, changes: 0, fetched: 0 };
const write = (kept) => localStorage.setItem(KEY, JSON.stringify(kept));

export const unsent = () => pending().filter(({ url }) => url.startsWith(REVIEWS)).length;

// The card with the id `reading` stays in front, whatever else has come due meanwhile.
export function view(reading) {
  const { cards, undo, skew, fetched } = read();
  const now = Date.now() + skew;
  const today = cards.filter((card) => !card.tomorrow || card.at <= now);
  // A card that is resting for a few minutes waits for the others, but nobody waits for it.
  const next = today.find(({ at }) => at <= now) ?? today.sort((one, other) => one.at - other.at)[0];
  const card = today.find(({ id }) => id === reading) ?? next;
  return { card, left: today.length, canUndo: undo.length > 0, stale: now - fetched > FRESH_MS };
}

export function rate(card, rating) {
  const kept = read();
  const now = Date.now() + kept.skew;
  const review = { card_id: card.id, review_id: newId() };
  enqueue(REVIEWS, { ...review, rating, reviewed_at: new Date(now).toISOString() });
  const wait = (card.waits ?? USUAL_WAITS)[rating];
  const again = wait < DAY_SECONDS ? [{ ...card, at: now + wait * 1000, tomorrow: false, waits: null, review }] : [];
  change(kept, card.id, again, [...kept.undo, { card, review }].slice(-UNDO_DEPTH));
}

export function undo() {
  const kept = read();
  const last = kept.undo.at(-1);
  if (!last) return;
  enqueue(`${REVIEWS}/undo`, last.review);
  change(kept, last.card.id, [{ ...last.card, at: 0 }], kept.undo.slice(0, -1));
}

function change(kept, id, first, undo) {
  write({ ...kept, cards: [...first, ...kept.cards.filter((card) => card.id !== id)], undo, changes: kept.changes + 1 });
}

// Takes the server's queue, unless it lacks a rating made here. Resolves to a refusal's message, if there is one.
export async function refresh() {
  if (!(await flush())) return;
  const { changes } = read();
  const response = await fetch("/v1/flashcards/queue/drawn", { cache: "no-store", signal: AbortSignal.timeout(15_000) });
  const answer = await response.json();
  if (answer.code === "LOCKED_DURING_TEST") localStorage.removeItem(KEY);
  if (!response.ok) return response.status < 500 ? answer.message : undefined;
  const kept = read();
  // Someone else may have signed in since this tab was opened.
  if (kept.changes !== changes || !KEY.includes(answer.user)) return;
  const timed = (tomorrow) => (card) => ({ ...card, tomorrow, at: card.due ? Date.parse(card.due) : 0 });
  const cards = [...answer.cards.map(timed(false)), ...answer.tomorrow.map(timed(true))];
  const fetched = Date.parse(answer.now);
  write({ cards, undo: kept.undo, changes, fetched, skew: fetched - Date.now() });
}

document.addEventListener("outbox:settled", ({ detail: { url, ok, answer } }) => {
  if (url !== REVIEWS || !ok) return;
  const kept = read();
  const card = kept.cards.find(({ review }) => review?.review_id === answer.review_id);
  if (!card) return;
  card.waits = answer.waits;
  write(kept);
});
