// The editor of a fix: line numbers, Tab as indentation, and links from an error to its line.
function numberLines(area) {
  area.rows = area.value.split("\n").length + 1;
  area.previousElementSibling.textContent = Array.from({ length: area.rows }, (_, at) => at + 1).join("\n");
}

function goToLine({ file, line }) {
  const names = [...document.querySelectorAll('.editor [name^="path:"]')];
  const details = names.find(({ value }) => `/${value}`.endsWith(`/${file}`))?.closest("details");
  if (!details) return;
  details.open = true;
  const area = details.querySelector("textarea");
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  scrollBy(0, area.getBoundingClientRect().top + area.clientHeight * line / area.rows - innerHeight / 2);
}

for (const area of document.querySelectorAll(".code textarea")) {
  let isLeft = false; // After Esc, Tab goes on to the next field.
  numberLines(area);
  if (isChanged(area)) area.closest("details").open = true;
  area.addEventListener("input", () => numberLines(area));
  area.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !event.shiftKey && !isLeft) {
      event.preventDefault();
      document.execCommand("insertText", false, "\t"); // Unlike a new value, this can be undone.
    }
    isLeft = event.key === "Escape";
  });
}
document.querySelector(".editor")?.addEventListener("click", ({ target }) => {
  if (target.matches("[data-line]")) goToLine(target.dataset);
});
