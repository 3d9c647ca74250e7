// Starts and hands in a lesson's quiz through the outbox, so that neither needs a connection at that moment.
import { enqueue, flush, pending } from "./outbox.js";

const START_WITHIN_MS = 4000;
const FIELD = "answer-";
const start = document.querySelector("form[data-starts]");
const quiz = document.querySelector("form[data-quiz]");

start?.addEventListener("submit", async (event) => {
  const id = start.dataset.starts;
  enqueue(`/v1/lessons/${id}/quiz-start`, {});
  event.preventDefault();
  const started = await Promise.race([flush(), new Promise((resolve) => setTimeout(resolve, START_WITHIN_MS))]);
  location.assign(`/quiz/${id}${started ? "" : "?ahead"}`);
});

if (quiz) {
  const id = quiz.dataset.quiz;
  const address = `/v1/lessons/${id}/answers`;
  const part = (name) => document.getElementById(name);
  const isFinal = ({ url, body }) =>
    url === address && (body.finish || body.answers.filter(({ answer }) => answer.trim()).length === +quiz.dataset.size);
  const lock = () => (quiz.inert = pending().some(isFinal));

  quiz.addEventListener("submit", (event) => {
    const typed = [...new FormData(quiz)].filter(([name]) => name.startsWith(FIELD));
    const answers = typed.map(([name, answer]) => ({ question_id: name.slice(FIELD.length), answer }));
    // If the device cannot store it this throws, and the form is posted in the ordinary way.
    enqueue(address, { answers, finish: event.submitter?.name === "finish" });
    event.preventDefault();
    lock();
  });

  document.addEventListener("outbox:waiting", () => {
    if (!pending().some(({ url }) => url === address)) return;
    const complete = lock();
    part("queued").hidden = !complete;
    part("unanswered").hidden = part("finish").hidden = complete;
    part(complete ? "queued" : "unanswered").scrollIntoView({ block: "center" });
  });

  document.addEventListener("outbox:settled", ({ detail: { url, ok, status, answer } }) => {
    if (url !== address || pending().some((entry) => entry.url === address)) return;
    if (answer.status === "incomplete") return location.assign(`/quiz/${id}?blanks`);
    if (ok || status === 404 || status === 409) return location.assign(`/results/${id}`);
    lock();
    part("queued").hidden = true;
    Object.assign(part("refused"), { hidden: false, textContent: answer.message }).scrollIntoView({ block: "center" });
  });
  lock();
}
