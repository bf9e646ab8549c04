// On every page: the player's date, colours, menus, copying and the size of uploads.
import { redraw } from "./live.js";

let askedFor = null;

/** If the page was drawn for another date than the player's, tell the server and redraw it. */
async function checkDate() {
  const now = new Date();
  const date = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const drawnFor = document.querySelector("main").dataset.today;
  if (!drawnFor || drawnFor === date || askedFor === date) return;
  askedFor = date;
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const body = new URLSearchParams({ date, seconds: Math.ceil((midnight - now) / 1000) });
  const told = await fetch("/today", { method: "POST", body }).catch(() => null);
  if (!told?.ok || (await redraw(location.href))) askedFor = null;
}
checkDate();
setInterval(checkDate, 30000);
document.addEventListener("visibilitychange", checkDate);
// A page that comes back from the browser's history may show a game that has moved on.
addEventListener("pageshow", (event) => {
  if (event.persisted && document.querySelector("main").dataset.today) redraw(location.href);
});

// Colours change in place, so that nothing typed into the page is lost.
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.id !== "look" || submitter?.name !== "colours") return;
  event.preventDefault();
  const colours = submitter.value;
  document.documentElement.dataset.colours = colours;
  document.querySelector("[name=color-scheme]").content = colours === "auto" ? "light dark" : colours;
  for (const button of submitter.parentElement.children) {
    button.setAttribute("aria-pressed", button === submitter);
  }
  const body = new URLSearchParams({ colours });
  fetch("/look", { method: "POST", body, redirect: "manual", keepalive: true }).catch(() => null);
});

/** The clipboard needs TLS, which a school's laptop lacks; selecting and copying works anywhere. */
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
  const button = target.closest("[data-copy]");
  if (!button) return;
  const label = button.querySelector("span");
  label.dataset.was ??= label.textContent;
  const isCopied = await copy(document.getElementById(button.dataset.copy));
  label.textContent = isCopied ? button.dataset.copied : button.dataset.selected;
  setTimeout(() => (label.textContent = label.dataset.was), 4000);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  const menu = document.querySelector(".menu[open]");
  menu?.querySelector("summary").focus();
  if (menu) menu.open = false;
  else document.querySelector("[data-escape]")?.click();
});

document.addEventListener("change", ({ target }) => {
  const { megabytes, tooLarge } = target.dataset;
  if (!megabytes) return;
  const isLarge = target.files[0]?.size > megabytes * 1e6;
  target.setCustomValidity(isLarge ? tooLarge : "");
  target.reportValidity();
});
