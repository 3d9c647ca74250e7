// JSON POSTs that must reach the server exactly once and in order, whatever happens to the connection.
// Each waits on the device, under its user, with its own Idempotency-Key, so sending it twice does no harm.
// When one is answered, `outbox:settled` fires on the document with { key, url, body, ok, status, answer }.

const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.content;
const LONGEST_WAIT_MS = 60_000;
const ANSWER_WITHIN_MS = 20_000;

// Whatever a page keeps on the device for this user goes under this prefix.
export const storageKey = (name) => `pelleh:${meta("pelleh-user")}:${name}`;

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// One item an entry, so that two tabs never overwrite each other's.
const slot = (key) => storageKey(`outbox:${key}`);

export function pending() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(slot("")))
    .map((name) => JSON.parse(localStorage.getItem(name)))
    .filter(Boolean)
    .sort((one, other) => one.place - other.place);
}

// Returns the entry's key, or throws if the device could not store it.
export function enqueue(url, body) {
  const entry = { key: newId(), place: (pending().at(-1)?.place ?? 0) + 1, url, body };
  localStorage.setItem(slot(entry.key), JSON.stringify(entry));
  flush();
  return entry.key;
}

let flushing, timer;
let wait = 1000;

// Resolves to whether nothing is left.
export function flush() {
  flushing ??= drain().finally(() => (flushing = undefined));
  return flushing;
}

async function drain() {
  clearTimeout(timer);
  for (let entry; (entry = pending()[0]); wait = 1000) {
    const outcome = await send(entry);
    if (!outcome) {
      timer = setTimeout(flush, wait);
      wait = Math.min(wait * 2, LONGEST_WAIT_MS);
      document.dispatchEvent(new CustomEvent("outbox:waiting"));
      return false;
    }
    localStorage.removeItem(slot(entry.key));
    document.dispatchEvent(new CustomEvent("outbox:settled", { detail: { ...entry, ...outcome } }));
  }
  return true;
}

// Null means "not now": no connection, a busy server, a lapsed sign-in, or an answer that is not ours.
async function send({ key, url, body }) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Idempotency-Key": key, "X-CSRF-Token": meta("pelleh-csrf") },
      body: JSON.stringify(body),
      redirect: "error",
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    const { ok, status } = response;
    const answer = await response.json();
    const later = status >= 500 || [401, 408, 429].includes(status) || answer.code === "CSRF_FAILED";
    return later ? null : { ok, status, answer };
  } catch {
    return null;
  }
}

addEventListener("online", () => {
  wait = 1000;
  flush();
});
// After the page's other modules have run, so that they hear of what was left from an earlier visit.
if (document.readyState === "complete") setTimeout(flush);
else addEventListener("load", flush);
