// Anything with data-say="English text" can be heard. A button speaks when pressed; anything else is given one.
// A button with data-audio="URL" plays that recording instead, and data-slow slows either.
import { storageKey } from "./outbox.js";
import { toast } from "./toast.js";

const SLOW = 0.7;
const LONGEST_FOR_SERVER = 500;
const SERVER_WITHIN_MS = 6000;
const player = new Audio();
let voice = JSON.parse(localStorage.getItem(storageKey("voice"))) ?? {};
let asked, turn;

function prepare() {
  for (const element of document.querySelectorAll("[data-say]:not(button, :has(> .say))")) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "say", lang: "fa" });
    button.setAttribute("aria-label", "شنیدن");
    element.append(button);
  }
  if (asked || !document.querySelector("[data-say]")) return;
  globalThis.speechSynthesis?.getVoices(); // Some browsers load their voices only once asked.
  asked = fetch("/v1/speech")
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then((answer) => localStorage.setItem(storageKey("voice"), JSON.stringify((voice = answer))))
    .catch(() => {});
}

function play(url, rate) {
  Object.assign(player, { src: url, defaultPlaybackRate: rate, playbackRate: rate });
  return player.play();
}

function inBrowser(text, rate) {
  const lang = voice.dialect === "british" ? "en-GB" : "en-US";
  const fit = (one) => 2 * (one.lang.replace("_", "-") === lang) + one.localService;
  const english = (globalThis.speechSynthesis?.getVoices() ?? []).filter((one) => one.lang.startsWith("en"));
  const mute = () => toast("این دستگاه صدای انگلیسی ندارد. از تنظیمات گوشی، «متن به گفتار» انگلیسی را نصب کنید.");
  if (!globalThis.speechSynthesis) return mute();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang, rate });
  utterance.voice = english.sort((one, other) => fit(other) - fit(one))[0] ?? null;
  utterance.onerror = ({ error }) => ["interrupted", "canceled"].includes(error) || mute();
  speechSynthesis.speak(utterance);
}

async function say(text, rate, mine) {
  if (!voice.voices || text.length > LONGEST_FOR_SERVER) return inBrowser(text, rate);
  try {
    const late = new Promise((_, reject) => setTimeout(reject, SERVER_WITHIN_MS));
    await Promise.race([play(`/v1/speech/audio?${new URLSearchParams({ text, dialect: voice.dialect })}`, rate), late]);
  } catch {
    if (turn !== mine) return;
    player.pause();
    inBrowser(text, rate);
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button:is(.say, [data-say], [data-audio])");
  if (!button) return;
  const mine = (turn = {});
  const rate = "slow" in button.dataset ? SLOW : 1;
  player.pause();
  globalThis.speechSynthesis?.cancel();
  button.setAttribute("aria-busy", "true");
  const failed = () => turn === mine && toast("صدا نرسید. اتصال را نگاه کنید و دوباره بزنید.");
  if (button.dataset.audio) await play(button.dataset.audio, rate).catch(failed);
  else await say(button.closest("[data-say]").dataset.say.replaceAll(/_{2,}/g, "blank"), rate, mine);
  button.removeAttribute("aria-busy");
});

prepare();
new MutationObserver(prepare).observe(document.body, { childList: true, subtree: true });
