// Streams a turn into the conversation, resolves cards in place, and then refreshes what the card changed.
const OFFLINE = "اتصال برقرار نشد و معلوم نیست پیام رسیده باشد. صفحه را تازه کنید.";
const composer = document.querySelector(".composer");
const conversation = () => document.getElementById("conversation");
let busy = false;

function add(parent, tag, className, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text, dir: tag === "p" ? "auto" : "" }));
}

const post = (form, body, headers) => fetch(form.action, { method: "POST", body, headers });
const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const reveal = () => document.getElementById("latest")?.scrollIntoView({ block: "nearest" });

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = block.match(/^event: (\w+)\ndata: (.*)$/s);
      yield [name, JSON.parse(data)];
    }
  }
}

async function takeTurn(form, body) {
  document.getElementById("affected").hidden = true;
  const mine = add(conversation(), "li", "message mine", body.get("text") ?? "…");
  const theirs = add(conversation(), "li", "message theirs");
  theirs.scrollIntoView({ block: "nearest" });
  try {
    const response = await post(form, body, { Accept: "text/event-stream", "X-Fragment": "1" });
    if (response.redirected) return location.assign(response.url);
    if (!response.ok) throw { refusal: (await parsed(response)).body.textContent.trim() };
    let text;
    for await (const [name, data] of events(response)) {
      if (name === "error") throw { refusal: data.message };
      if (name === "tool" && data.status === "running") add(theirs, "p", "tool", data.title);
      if (name === "text") (text ??= add(theirs, "p", "arriving")).append(data.delta);
      if (name === "done") return finish(form, data);
    }
    throw {};
  } finally {
    mine.remove();
    theirs.remove();
    reveal();
  }
}

function finish(form, { chat_id, html }) {
  if (form === composer) composer.elements.text.value = "";
  for (const answered of conversation().querySelectorAll("form[data-turn]")) answered.remove();
  document.getElementById("latest")?.removeAttribute("id");
  conversation().insertAdjacentHTML("beforeend", html);
  composer.elements.chat_id.value = chat_id;
  history.replaceState(null, "", `/assistant/chats/${chat_id}`);
}

async function resolveCard(form, body) {
  const response = await post(form, body, { "X-Fragment": "1" });
  const page = await parsed(response);
  if (!response.ok) throw { refusal: page.body.textContent.trim() };
  if (!page.getElementById("conversation")) return location.assign(response.url);
  conversation().replaceWith(page.getElementById("conversation"));
  reveal();
  if (body.get("approved") === "true") await refresh(conversation().dataset.affected);
}

async function refresh(path) {
  const panel = document.getElementById("affected");
  const response = path && (await fetch(path, { headers: { "X-Fragment": "1" } }));
  panel.hidden = !response?.ok;
  if (!panel.hidden) panel.lastElementChild.innerHTML = await response.text();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form !== composer && !conversation().contains(form)) return;
  event.preventDefault();
  if (busy) return;
  busy = true;
  conversation().querySelector(":scope > .note")?.remove();
  try {
    await ("turn" in form.dataset ? takeTurn : resolveCard)(form, new URLSearchParams(new FormData(form, event.submitter)));
  } catch (failure) {
    add(conversation(), "li", "note bad", failure.refusal ?? OFFLINE).scrollIntoView({ block: "center" });
  } finally {
    busy = false;
  }
});

composer.elements.text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
});
