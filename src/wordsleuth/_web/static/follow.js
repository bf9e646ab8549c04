// Keeps a room's or a duel's page up to date. The stream carries only a counter: when that passes
// the one that the page was drawn at, the page is fetched again.
import { enqueue } from "./board.js";
import { focusNews, redraw } from "./live.js";

// Milliseconds between two fetches, unless the page says more: a class must not flood the server.
const REST = 300;
const TIME_TO_READ = 6000;
const root = () => document.querySelector("[data-follow]");
const unfolded = new Set();

let source = null;
let latest = -1;
let isDue = false;
let restUntil = 0;
let clicks = 0;
let lastBoard = null;

function showConnection(isLost) {
  const note = document.getElementById("connection");
  const text = isLost ? note?.dataset.lost : "";
  if (note && note.textContent !== text) note.textContent = text;
}

function catchUp() {
  if (isDue || !root() || latest <= Number(root().dataset.seen)) return;
  isDue = true;
  // In the queue of moves, so that an older page never replaces a newer one.
  setTimeout(enqueue, restUntil - performance.now(), async () => {
    const isStale = latest > Number(root()?.dataset.seen);
    restUntil = performance.now() + Number(root()?.dataset.rest ?? REST);
    const hadNews = document.querySelector("[data-focus]");
    const problem = isStale && (await redraw(root().dataset.page));
    isDue = false;
    if (problem) return reconnect();
    if (document.querySelector("[data-focus]") !== hadNews) focusNews();
    catchUp();
  });
}

function disconnect() {
  source?.close();
  source = null;
}

function reconnect() {
  disconnect();
  showConnection(true);
  setTimeout(connect, 2000);
}

/** A browser has six connections to a host, so a tab that nobody sees gives its one up. */
function connect() {
  if (document.hidden) return disconnect();
  if (source || !root()) return;
  let failures = 0;
  source = new EventSource(root().dataset.follow);
  source.onmessage = ({ data }) => {
    if (data === "gone") {
      disconnect();
      return location.replace(root().dataset.page);
    }
    [latest, failures] = [Number(data), 0];
    showConnection(false);
    catchUp();
  };
  source.onerror = ({ target }) => {
    if (target.readyState === EventSource.CLOSED) reconnect();
    // A stream may end on purpose after one event; only a second failure is worth a word.
    else if (++failures > 1) showConnection(true);
  };
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  // A form that deletes this page must not have the stream's news of that overtake its own answer.
  if (form.hasAttribute("data-deletes")) disconnect();
  if (!form.hasAttribute("data-live")) return;
  event.preventDefault();
  // By its second click, a button may have been redrawn to mean the word after.
  if (form.hasAttribute("aria-busy") || clicks > 1) return;
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.append(submitter.name, submitter.value);
  form.closest("details.menu")?.removeAttribute("open");
  form.setAttribute("aria-busy", "true");
  enqueue(async () => {
    const problem = await redraw(form.getAttribute("action"), body);
    form.removeAttribute("aria-busy");
    if (problem) return reconnect();
    if (document.querySelector("[data-problem]")) restUntil = performance.now() + TIME_TO_READ;
    if (document.activeElement === document.body)
      document.querySelector("main").focus({ preventScroll: true });
    focusNews();
  });
});

document.addEventListener("click", ({ detail }) => (clicks = detail), true);

// A pause takes the board away. What was half typed on it comes back with it.
function keepDraft() {
  const field = document.getElementById("guess");
  if (!field) return;
  const word = field.closest(".game")?.id;
  if (word && lastBoard?.word === word && lastBoard.field !== field) {
    field.value = lastBoard.field.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  lastBoard = { word, field };
}
document.addEventListener("drawn", keepDraft);
keepDraft();

// The server draws every fold closed.
document.addEventListener(
  "toggle",
  ({ target }) => unfolded[target.open ? "add" : "delete"](target.id),
  true,
);
document.addEventListener("drawn", () => {
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
});

document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", disconnect);
connect();
