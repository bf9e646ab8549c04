// Giving clues without a reload. The address still follows the position, so Back undoes.
import { focusNews, redraw } from "./live.js";

const DOUBLE_TAP = 400;
let isBusy = false;

async function go(url) {
  if (isBusy) return;
  isBusy = true;
  const problem = await redraw(url);
  isBusy = false;
  if (problem) return location.assign(url);
  history.pushState(null, "", url);
  focusNews();
  // Whoever types the clues goes on typing.
  document.querySelector("[data-next]")?.focus({ preventScroll: true });
  // The second half of a double tap must not answer the next question.
  const { classList } = document.querySelector("main");
  classList.add("settling");
  setTimeout(() => classList.remove("settling"), DOUBLE_TAP);
}
addEventListener("popstate", () => redraw(location.href));

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.hasAttribute("data-live")) return;
  event.preventDefault();
  const query = new URLSearchParams(new FormData(form));
  if (submitter?.name) query.append(submitter.name, submitter.value);
  go(`${form.getAttribute("action")}?${query}`);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-live]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(link.href);
  } else if (event.target.matches(".dial .tile")) {
    const marks = [...event.target.parentElement.querySelectorAll("input")];
    marks[(marks.findIndex((mark) => mark.checked) + 1) % marks.length].checked = true;
  }
});

document.addEventListener("input", ({ target }) => {
  if (!target.hasAttribute("data-spells")) return;
  const letters = [...target.value.normalize("NFC")];
  document.querySelectorAll(".dial .tile").forEach((tile, place) => {
    tile.textContent = letters[place]?.toUpperCase() ?? "";
  });
});
