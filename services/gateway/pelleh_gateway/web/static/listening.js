// Minimal pairs and reading aloud. A recording stays in this page's memory, and is gone when the page is.
import { toast } from "./toast.js";

const RATE = 16_000;
const LONGEST_SECONDS = 19;
const csrf = document.querySelector('meta[name="pelleh-csrf"]').content;

for (const pair of document.querySelectorAll("[data-pair]")) {
  const spoken = pair.querySelector("[data-say]").dataset.say;
  const words = pair.querySelectorAll("button[value]");
  pair.addEventListener("click", ({ target }) => {
    if (!target.value || target.dataset.say) return;
    pair.querySelector(target.value === spoken ? ".good" : ".warn").hidden = false;
    for (const word of words) {
      word.dataset.say = word.value;
      word.classList.toggle("quiet", word.value !== spoken);
    }
  });
}

function asWav(samples) {
  const text = (letters) => new TextEncoder().encode(letters);
  const sound = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
  const format = [Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16)];
  const size = (more) => Uint32Array.of(sound.byteLength + more);
  return new Blob([text("RIFF"), size(36), text("WAVEfmt "), ...format, text("data"), size(0), sound], { type: "audio/wav" });
}

let recorder;

async function record(button) {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const mine = (recorder = new MediaRecorder(microphone));
  const recorded = new Promise((resolve) => (mine.ondataavailable = ({ data }) => resolve(data)));
  mine.start();
  button.textContent = "تمام";
  const timer = setTimeout(() => mine.stop(), LONGEST_SECONDS * 1000);
  const recording = await recorded;
  clearTimeout(timer);
  microphone.getTracks().forEach((track) => track.stop());
  button.textContent = "ضبط دوباره";
  return new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recording.arrayBuffer());
}

let speakers;

function playBack(sound) {
  speakers ??= new AudioContext();
  const source = new AudioBufferSourceNode(speakers, { buffer: sound });
  source.connect(speakers.destination);
  source.start();
}

async function recognise(sentence, sound, box) {
  box.textContent = "در حال گوش دادن…";
  try {
    const options = { method: "POST", body: asWav(sound.getChannelData(0)), headers: { "X-Fragment": "1", "X-CSRF-Token": csrf } };
    const response = await fetch(`/listening/reading?${new URLSearchParams({ sentence })}`, options);
    if (response.redirected) location.assign(response.url);
    else box.innerHTML = await response.text();
  } catch {
    box.textContent = "اتصال برقرار نشد. دوباره تلاش کنید.";
  }
}

for (const reading of document.querySelectorAll("[data-reading]")) {
  reading.querySelector(".record").addEventListener("click", async ({ target }) => {
    if (recorder?.state === "recording") return recorder.stop();
    const sound = await record(target).catch(() => toast("صدایی ضبط نشد. به مرورگر اجازهٔ میکروفون بدهید و دوباره بخوانید."));
    if (!sound) return;
    Object.assign(reading.querySelector(".mine"), { hidden: false, onclick: () => playBack(sound) });
    if ("recognise" in reading.dataset) recognise(reading.dataset.reading, sound, reading.querySelector("[aria-live]"));
  });
}
