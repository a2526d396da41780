// Keep the `data-live` parts of a page current, and apply filters as they are chosen.

import { discardCharts, drawCharts } from "./charts.js";

const REFRESH_MS = 5000;
const liveParts = () => [...document.querySelectorAll("[data-live]")];
// Each part as the server last sent it, before any chart was drawn into it.
const received = new Map(liveParts().map((part) => [part.id, part.innerHTML]));

function isInUse(part) {
  const selection = getSelection();
  const isSelected = !selection.isCollapsed && selection.containsNode(part, true);
  return isSelected || part.querySelector("input:focus, select:focus") !== null;
}

async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(60_000) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of liveParts()) {
    const fresh = page.getElementById(part.id);
    if (fresh.innerHTML === received.get(part.id) || isInUse(part)) continue;
    received.set(part.id, fresh.innerHTML);
    const wasOpen = [...part.querySelectorAll("details")].map((fold) => fold.open);
    fresh.querySelectorAll("details").forEach((fold, index) => (fold.open = wasOpen[index]));
    discardCharts(part);
    part.replaceWith(fresh);
    await drawCharts(fresh);
  }
}

async function keepFresh() {
  const notice = document.getElementById("stale");
  try {
    if (!document.hidden) await refresh();
    notice.hidden = true;
  } catch (error) {
    notice.textContent = `This page is out of date and cannot refresh: ${error.message}.`;
    notice.hidden = false;
  }
  setTimeout(keepFresh, REFRESH_MS);
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-filters] select")) target.form.requestSubmit();
});

// The browser's own submit would put blank fields in the URL, and change line ends in an id.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "get") return;
  event.preventDefault();
  const url = new URL(form.action);
  for (const { name, value } of form.querySelectorAll("input:not([type=hidden]), select")) {
    if (value !== "") url.searchParams.set(name, value);
  }
  location.assign(url);
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawCharts(document));

// A match may lie far down a long output, which scrolls in its own box.
for (const box of document.querySelectorAll("details[open] > .text:has(mark)")) {
  box.scrollTop = box.querySelector("mark").offsetTop - box.offsetTop - 40;
}

if (received.size) setTimeout(keepFresh, REFRESH_MS);
await drawCharts(document);
