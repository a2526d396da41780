// Copy a part of a message, and bring a search's first match into view in each box.

document.addEventListener("click", async ({ target }) => {
  if (!target.matches(".copy")) return;
  const text = target.parentElement.querySelector(".text");
  try {
    await navigator.clipboard.writeText(text.textContent);
    target.textContent = "Copied";
  } catch {
    // Browsers give no clipboard to a page that came over plain HTTP from another host.
    getSelection().selectAllChildren(text);
    target.textContent = "Selected";
  }
  setTimeout(() => (target.textContent = "Copy"), 1500);
});

for (const box of document.querySelectorAll(".text:has(mark)")) {
  box.scrollTop = box.querySelector("mark").offsetTop - 40;
}
