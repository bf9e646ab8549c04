// Fetching a page and redrawing the present one from it. The server draws; this only copies.

// Every other module imports this one, so none of them runs where fallback.js has taken over.
if (document.documentElement.hasAttribute("data-plain")) throw new Error("plain forms");

const RETRY_DELAYS = [300, 1000, 2500];
/** What scripts may have to say comes with the page, in its language. */
export const texts = document.getElementById("top").dataset;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Make `old` like `fresh`, keeping the elements that stay: focus and transitions live in them. */
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const wanted = new Set([...fresh.children].map((child) => child.id));
  for (const child of [...old.children]) {
    if (child.id && !wanted.has(child.id)) child.remove();
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = child.id
      ? [...old.children].find(({ id }) => id === child.id)
      : !next?.id && next;
    if (!match || match.nodeName !== child.nodeName) {
      old.insertBefore(child, next);
      continue;
    }
    while (next && next !== match) next = removed(next);
    if (!next) old.append(match);
    morph(match, child);
    next = match.nextSibling;
  }
  while (next) next = removed(next);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * Fetch, and try again if the network or the database fails. A post is never given up, since a
 * repeated move counts once; `onOutage` is called when that has begun to take a while.
 */
async function fetchPatiently(url, options, onOutage) {
  for (let tries = 0; ; tries++) {
    const response = await fetch(url, options).catch(() => null);
    if (response && ![502, 503, 504].includes(response.status)) return response;
    if (tries >= RETRY_DELAYS.length) {
      if (!options.body) return response;
      onOutage();
    }
    await new Promise((resume) => setTimeout(resume, RETRY_DELAYS[tries] ?? RETRY_DELAYS[1]));
  }
}

/**
 * Get `url`, or post `body` to it, and redraw <main> from the answer. A redirect to another page
 * is followed. Resolves to null, or to a sentence that says what went wrong.
 */
export async function redraw(url, body = null, onOutage = () => {}) {
  const options = { method: body ? "POST" : "GET", body, headers: { Accept: "text/html" } };
  const response = await fetchPatiently(url, options, onOutage);
  const text = await response?.text().catch(() => null);
  if (!text) return texts.unreachable;
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!response.ok && !page.querySelector("[data-way-on]")) {
    return page.querySelector("[data-problem]")?.textContent ?? response.statusText;
  }
  if (response.redirected && new URL(response.url).pathname !== location.pathname) {
    location.assign(response.url);
    return null;
  }
  morph(document.querySelector("main"), page.querySelector("main"));
  document.title = page.title;
  document.dispatchEvent(new Event("drawn"));
  return null;
}

/** Move the focus to what the server marked as new, and bring it into view after `delay` ms. */
export function focusNews(delay = 0) {
  const news = document.querySelector("[data-problem], [data-focus]");
  news?.focus({ preventScroll: true });
  const scroll = () =>
    news?.scrollIntoView({ block: "nearest", behavior: calm.matches ? "auto" : "smooth" });
  if (calm.matches) scroll();
  else setTimeout(scroll, delay);
}
