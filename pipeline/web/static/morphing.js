// Turn the page into a newer copy of itself, and keep what its reader was doing.

import { Idiomorph } from "./vendor/idiomorph-0.8.0/idiomorph.esm.js";

// A pointer that has lain still for this long is not about to click.
const RESTING_MS = 30_000;
let pointedAt = -Infinity;

document.addEventListener("pointermove", ({ pointerType }) => {
  if (pointerType !== "touch") pointedAt = performance.now();
});
document.addEventListener("wheel", () => (pointedAt = performance.now()), { passive: true });

// Returns the list or chart under the pointer, if a change to it was held back.
export function morphInto(page) {
  const [main, freshMain] = [document, page].map((each) => each.querySelector("main"));
  // Text that has been erased, or that now needs a sign-in, must go wherever the pointer is.
  const mayLoseText = ["reads", "erased"].some((name) => main.dataset[name] !== freshMain.dataset[name]);
  const mayHold = !mayLoseText && performance.now() - pointedAt < RESTING_MS;
  const pointed = mayHold ? main.querySelector(":is(table, ul, [data-chart]):hover") : null;
  const top = pointed?.getBoundingClientRect().top;
  const choices = new Map([...main.querySelectorAll("select")].map((list) => [list, list.value]));
  let heldBack = null;

  function beforeNodeMorphed(old, fresh) {
    if (!(old instanceof Element)) return true;
    const isChart = old.matches("[data-chart]");
    if (old === pointed) {
      if (isChart ? old.dataset.chart !== fresh.dataset.chart : old.textContent !== fresh.textContent) heldBack = old;
      return false;
    }
    // What is inside a chart is Plotly's, and a list that has the focus may be open.
    if (isChart) old.dataset.chart = fresh.dataset.chart;
    return !isChart && !old.matches("#freshness, select:focus");
  }

  document.title = page.title;
  Idiomorph.morph(document.querySelector(".top"), page.querySelector(".top"));
  Idiomorph.morph(main, freshMain, { callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
  for (const [list, value] of choices) {
    if ([...list.options].some((option) => option.value === value)) list.value = value;
  }
  // What lies above it may have grown or shrunk.
  if (pointed?.isConnected) scrollBy(0, pointed.getBoundingClientRect().top - top);
  return heldBack;
}

function beforeAttributeUpdated(name, element) {
  const isTyped = name === "value" && element.matches("input:not([type=hidden])");
  return !isTyped && name !== "open";
}
