// Steps through the replay that parts/replay.html draws as a list.
import { calm } from "./live.js";

const STEP_TIME = 4500;
const all = (selector) => [...document.querySelectorAll(`#replay ${selector}`)];
let now = 0;
let timer = null;

function show(wanted) {
  const steps = all(".step");
  now = Math.max(0, Math.min(wanted, steps.length - 1));
  steps[now].classList.remove("now");
  void steps[now].offsetWidth; // a layout in between restarts its animations
  steps.forEach((step, index) => step.classList.toggle("now", index === now));
  all("[data-step]").forEach((button, index) => {
    button.setAttribute("aria-current", index === now ? "step" : "false");
  });
  const chip = all("[data-step]")[now];
  chip.parentElement.scrollLeft =
    chip.offsetLeft - (chip.parentElement.clientWidth - chip.offsetWidth) / 2;
  if (now === steps.length - 1) pause();
}

function offer(action) {
  const [button] = all("[data-autoplay]");
  button.textContent = button.dataset[action];
}

function pause() {
  clearInterval(timer);
  timer = null;
  offer("play");
}

function play(from) {
  pause();
  offer("pause");
  timer = setInterval(() => show(now + 1), STEP_TIME);
  show(from);
}

function stage() {
  const [steps] = all(".steps:not(.staged)");
  if (!steps) return;
  steps.classList.add("staged");
  steps.setAttribute("aria-live", "polite");
  show(now);
}

document.addEventListener("click", (event) => {
  const { step, move, autoplay, watch } = event.target.closest("a, button")?.dataset ?? {};
  if (step ?? move) {
    pause();
    show(step ? Number(step) : now + Number(move));
  } else if (autoplay !== undefined) {
    if (timer) pause();
    else play(now === all(".step").length - 1 ? 0 : now);
  } else if (watch !== undefined) {
    event.preventDefault();
    all("[data-autoplay]")[0].focus({ preventScroll: true });
    all(".actions")[0].scrollIntoView({ block: "end", behavior: calm.matches ? "auto" : "smooth" });
    if (!calm.matches) play(0);
  }
});

document.addEventListener("keydown", ({ key, target }) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!move || !target.closest("#replay")) return;
  pause();
  show(now + move);
});

document.addEventListener("drawn", stage);
stage();
