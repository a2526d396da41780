// Copy a part of a message, and bring a search's first match into view in each box.

document.addEventListener("click", async ({ target }) => {
  if (!target.matches(".copy")) return;
  const text = target.dataset.copy ?? target.parentElement.querySelector(".text, .block").textContent;
  const isCopied = await copy(text);
  target.textContent = isCopied ? "Copied" : "Not allowed";
  setTimeout(() => (target.textContent = "Copy"), 1500);
});

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that came over plain HTTP from another host has only the older way.
    const give = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", give);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", give);
    return isCopied;
  }
}

for (const box of document.querySelectorAll(".text:has(mark)")) {
  box.scrollTop = box.querySelector("mark").offsetTop - 40;
}
