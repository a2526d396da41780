// Apply a filter when it is chosen, and keep the address short.

const isFilter = (element) => element.matches("[data-filters] select");
// A closed list changes at each arrow key or letter, on the way to the choice that is meant.
let isStepping = false;

document.addEventListener("keydown", (event) => {
  isStepping = event.key !== "Enter" && event.key !== " " && !event.altKey;
  if (event.key !== "Enter" || !isFilter(event.target)) return;
  const { options, selectedIndex, form } = event.target;
  const applied = [...options].findIndex((option) => option.defaultSelected);
  if (selectedIndex === Math.max(applied, 0)) return;
  event.preventDefault();
  form.requestSubmit();
});

for (const type of ["keyup", "pointerdown"]) {
  document.addEventListener(type, () => (isStepping = false));
}

document.addEventListener("change", ({ target }) => {
  if (isFilter(target) && !isStepping) target.form.requestSubmit();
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
