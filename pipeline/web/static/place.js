// Open the same page with other choices, and bring its reader back to the control that they used.

const KEY = "place";

export function goFrom(control, url) {
  if (control?.id) {
    const place = { id: control.id, top: control.getBoundingClientRect().top, path: location.pathname };
    sessionStorage.setItem(KEY, JSON.stringify(place));
  }
  location.assign(url);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-stays]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  goFrom(document.getElementById(link.dataset.stays) ?? link, link.href);
});

const place = JSON.parse(sessionStorage.getItem(KEY));
sessionStorage.removeItem(KEY);
const control = place?.path === location.pathname && document.getElementById(place.id);
if (control) {
  control.focus({ preventScroll: true });
  scrollBy(0, control.getBoundingClientRect().top - place.top);
}
