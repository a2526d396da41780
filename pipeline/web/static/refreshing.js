// Fetch the page again and again, and say so when that fails.
// Every page does, since any of them can hold text that has been forgotten or needs a sign-in.

import { drawCharts } from "./charts.js";
import { markPending } from "./forms.js";
import { morphInto } from "./morphing.js";

const LIVE_PAUSE_MS = 5000;
// Pages with no `data-live` part, such as a search of the fleet, cost more and change less.
const SLOW_PAUSE_MS = 30_000;
const LATE_MS = 4000;
const GIVE_UP_MS = 30_000;
// With these the server says what there is at this address now, such as a forgotten session.
const ANSWERS = [200, 400, 404, 410];
const REFUSALS = [401, 403];
const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "long", timeZone: "UTC" });

const notices = document.getElementById("freshness");
const stale = document.getElementById("stale");
const waiting = document.getElementById("waiting");
const signOuts = new BroadcastChannel("sign-outs");
let updatedAt = new Date();
let nextRefresh, request;

function warn(cause, { offersSignIn = false } = {}) {
  const words = `This page is out of date: ${cause}. It was last updated on ${TIME.format(updatedAt)}.`;
  // A screen reader speaks at every change.
  if (stale.firstChild.textContent !== words) stale.firstChild.textContent = words;
  stale.querySelector("a").hidden = !offersSignIn;
  stale.hidden = false;
  waiting.hidden = true;
}

function show(status, page) {
  if (REFUSALS.includes(status)) {
    document.querySelector("main").replaceChildren(notices);
    document.title = "Signed out · Compaction pipeline";
    warn("you need to sign in again", { offersSignIn: true });
  } else if (ANSWERS.includes(status) && page.getElementById(notices.id)) {
    const heldBack = morphInto(page);
    markPending();
    heldBack?.addEventListener("pointerleave", refresh, { once: true });
    waiting.hidden = !heldBack;
    stale.hidden = true;
    updatedAt = new Date();
  } else {
    warn(status === 503 ? "the server is busy or cannot reach its store" : `the server gave error ${status}`);
  }
  drawCharts();
}

async function refresh() {
  clearTimeout(nextRefresh);
  // An earlier answer could bring back what this one takes away.
  request?.abort();
  const own = (request = new AbortController());
  const late = setTimeout(() => stale.hidden && warn("the server is slow to answer"), LATE_MS);
  const answer = await download(AbortSignal.any([own.signal, AbortSignal.timeout(GIVE_UP_MS)]));
  clearTimeout(late);
  if (own.signal.aborted) return;
  if (answer) show(answer.status, new DOMParser().parseFromString(answer.html, "text/html"));
  else warn("the server cannot be reached");
  refreshLater();
}

async function download(signal) {
  try {
    const response = await fetch(location.href, { signal });
    return { status: response.status, html: await response.text() };
  } catch {
    return null;
  }
}

function refreshLater() {
  const isLive = document.querySelector("[data-live]") || !stale.hidden;
  nextRefresh = setTimeout(refreshIfSeen, isLive ? LIVE_PAUSE_MS : SLOW_PAUSE_MS);
}

function refreshIfSeen() {
  if (!document.hidden) refresh();
}

document.addEventListener("visibilitychange", refreshIfSeen);

signOuts.onmessage = refresh;
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[action='/sign-out']")) return;
  // Other tabs must hear after the sign-in has ended, and before this page is left.
  event.preventDefault();
  await fetch(form.action, { method: "POST", redirect: "manual" }).catch(() => {});
  signOuts.postMessage(null);
  form.submit();
});

refreshLater();
