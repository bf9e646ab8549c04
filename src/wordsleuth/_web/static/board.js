// Instant typing and moves without a reload, for the form that parts/board.html draws.
import { focusNews, redraw, texts } from "./live.js";

const ENDING_DELAY = 1300;
const LONG_WAIT = 2500;
const form = () => document.getElementById("move");
const field = () => document.getElementById("guess");
const guessesLetters = () => form().classList.contains("guess-letter");
const typed = () => [...field().value.normalize("NFC")];

let queue = Promise.resolve();
let refusals = 0; // guesses that were typed ahead of a refused word are dropped
let sentWord = null; // it stays on the tiles until its answer comes

/** Show what is typed on the current row's tiles. */
function paint() {
  if (!field()) return;
  const letters = sentWord ? [...sentWord] : typed();
  const keys = new Map(
    [...form().querySelectorAll("[name=key]")].map((k) => [k.value, k.textContent]),
  );
  form()
    .querySelectorAll(".current .tile")
    .forEach((tile, place) => {
      const letter = letters[place] ?? "";
      const text = keys.get(letter) || letter.toLocaleUpperCase(field().lang || undefined);
      if (tile.textContent !== text) tile.textContent = text;
      tile.classList.toggle("next", place === letters.length);
    });
}

function showProblem(problem) {
  const refusal = Object.assign(document.createElement("span"), { className: "refusal" });
  refusal.textContent = problem;
  document.getElementById("message")?.replaceChildren(refusal);
}

function showNote(text) {
  const message = document.getElementById("message");
  if (message?.textContent === text) return; // a screen reader would say it again
  message?.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
}

function explainWait() {
  showNote(form()?.closest("[data-slow]")?.dataset.slow ?? texts.waiting);
}

/** Run requests one after another, so that fast typing loses nothing and each names its turn. */
export function enqueue(job) {
  queue = queue.then(job).catch(reportError);
}

async function post(values) {
  const body = new URLSearchParams(values);
  for (const { name, value } of form().querySelectorAll("[type=hidden]")) body.append(name, value);
  form().classList.add("waiting");
  // A refusal that is repeated must be announced again.
  document.querySelector("#message .refusal")?.remove();
  const timer = setTimeout(explainWait, LONG_WAIT);
  const problem = await redraw(form().getAttribute("action"), body, () => showNote(texts.resending));
  clearTimeout(timer);
  form()?.classList.remove("waiting");
  if (problem) showProblem(problem);
  return !problem && !form()?.hasAttribute("data-refused");
}

function guess(text) {
  document.body.classList.add("moved");
  if (!guessesLetters()) sentWord ??= text;
  const refusalsBefore = refusals;
  enqueue(async () => {
    if (!field() || refusals > refusalsBefore) return; // an earlier guess may have ended the game
    if (!guessesLetters()) sentWord = text;
    paint();
    const isPlayed = await post({ guess: text });
    sentWord = null;
    if (!field()) return focusNews(ENDING_DELAY);
    if (!isPlayed) {
      const isWord = !guessesLetters() || text.length > 1;
      refusals += isWord;
      if (isWord && !field().value) field().value = text;
      const shaken = form().querySelector(".current, .word");
      shaken.classList.add("shaking");
      shaken.addEventListener("animationend", () => shaken.classList.remove("shaking"), {
        once: true,
      });
    }
    paint();
  });
}

function enter() {
  const text = field().value;
  field().value = "";
  if (text || !sentWord) guess(text);
}

function press(key) {
  if (guessesLetters()) return guess(key);
  const letters = typed();
  if (key === "back") letters.pop();
  else if (letters.length < form().dataset.length) letters.push(key);
  field().value = letters.join("");
  paint();
}

function mark(letter) {
  enqueue(() => {
    const button = form().querySelector(`.pad [data-letter="${letter}"]:enabled`);
    return button && post({ mark: button.value });
  });
}

document.addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  const { name, value, dataset } = event.submitter ?? {};
  if (name === "key") press(value);
  else if (name === "suggested") guess(value);
  else if (name === "mark") mark(dataset.letter);
  else enter();
});

// A dead key needs the field to compose in. Its letter is then a guess, as any other key's is.
let isAccenting = false;
function guessAccented({ isComposing }) {
  if (!isAccenting || isComposing || !field()) return;
  isAccenting = false;
  const letter = field().value;
  if (!/^\p{L}\p{M}*$/u.test(letter)) return;
  field().value = "";
  field().blur();
  guess(letter);
}
document.addEventListener("input", guessAccented);
document.addEventListener("compositionend", guessAccented);

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // Ctrl with Alt (AltGr), and Option on a Mac, type letters in many languages.
  const isShortcut =
    event.metaKey || (event.ctrlKey ? !event.altKey : event.altKey && /^\w$/.test(key));
  if (!field() || isShortcut || event.isComposing || event.keyCode === 229) return;
  if (
    key === "Enter" &&
    (target === field() || !target.closest("a, button, summary, input, select, textarea"))
  ) {
    event.preventDefault();
    if (target === field() || field().value) enter();
  } else if (target.closest("input, select, textarea")) {
    // It is typed where the focus is.
  } else if (guessesLetters() && /^[\p{L}\p{M}]$/u.test(key)) {
    event.preventDefault();
    if (!event.repeat) guess(key);
  } else if (/^([\p{L}\p{M}]|Backspace|Dead|Process)$/u.test(key)) {
    isAccenting = key === "Dead" && guessesLetters();
    field().focus({ preventScroll: true });
    field().setSelectionRange(field().value.length, field().value.length);
  }
});

document.addEventListener("input", (event) => {
  if (event.target !== field() || guessesLetters()) return;
  // A key too many is dropped. Pasted or composed text stays whole, for the server to judge.
  if (event.inputType === "insertText" && event.data?.length === 1) {
    field().value = typed().slice(0, form().dataset.length).join("");
  }
  paint();
});

// A clicked key must not take the focus, or the next Enter would press it again.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("#move .key, #move .pad button")) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a[data-live]");
  if (link) {
    event.preventDefault();
    enqueue(async () => {
      form()?.classList.add("waiting");
      const problem = await redraw(link.href);
      form()?.classList.remove("waiting");
      if (problem) showProblem(problem);
      else if (link.isConnected) focusNews();
      else (document.getElementById("ask") ?? field())?.focus();
    });
  } else if (target.closest("#move .current")) field().focus();
  else if (target.matches("#move .tile[data-letter]")) mark(target.dataset.letter);
});

function begin() {
  if (!field()) return;
  // Once set from here, the field no longer follows the value that a redrawn page gives it.
  field().value += "";
  paint();
}
document.addEventListener("drawn", begin);
begin();
// An input method needs a focused field; on a touch screen that would cover the board with keys.
if (field() && !guessesLetters() && matchMedia("(pointer: fine)").matches) {
  field().focus({ preventScroll: true });
}
