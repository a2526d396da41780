// Apply a filter when it is chosen, and keep the address short.

import { goFrom } from "./place.js";

const isFilter = (element) => element.matches("[data-filters] select");
const isPending = (field) => field.value !== field.dataset.applied;
// A closed list changes at each arrow key or letter, on the way to the choice that is meant.
let isStepping = false;

document.addEventListener("keydown", (event) => {
  isStepping = event.key !== "Enter" && event.key !== " " && !event.altKey;
  if (event.key !== "Enter" || !isFilter(event.target)) return;
  if (!isPending(event.target)) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

export function markPending() {
  for (const field of document.querySelectorAll("[data-applied]")) field.classList.toggle("pending", isPending(field));
}

document.addEventListener("input", markPending);

for (const type of ["keyup", "pointerdown"]) {
  document.addEventListener(type, () => (isStepping = false));
}

document.addEventListener("change", ({ target }) => {
  if (isFilter(target) && !isStepping) target.form.requestSubmit();
});

// The browser's own submit would put blank fields in the URL, and change line ends in an id,
// which the form's action therefore has too.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "get") return;
  event.preventDefault();
  const url = new URL(form.action);
  for (const { name, value } of form.querySelectorAll("input, select")) {
    if (value !== "" && !url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  goFrom(form.matches("[data-filters]") ? document.activeElement : null, url);
});
