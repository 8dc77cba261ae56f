// The editor of a fix: line numbers, and links from an error to its line.

function numberLines(area) {
  area.rows = area.value.split("\n").length + 1;
  area.previousElementSibling.textContent = Array.from({ length: area.rows - 1 }, (_, n) => n + 1).join("\n");
}

function selectLine(editor, file, line) {
  const named = [...editor.querySelectorAll("[name=path]")].find(({ value }) => `/${value}`.endsWith(`/${file}`));
  const draft = named?.closest(".draft");
  if (!draft) return;
  draft.open = true;
  const area = draft.querySelector("textarea");
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  const { top, height } = area.getBoundingClientRect();
  scrollBy(0, top + (height * line) / area.rows - innerHeight / 2);
}

document.addEventListener("drawn", ({ target }) => {
  for (const area of target.querySelectorAll(".code textarea")) {
    // As JSON, because the page would spell out a control character, and so change the file.
    if (!area.form.matches(".touched")) area.value = JSON.parse(area.dataset.text);
    numberLines(area);
  }
});
document.addEventListener("input", ({ target }) => target.matches(".code textarea") && numberLines(target));
document.addEventListener("click", ({ target }) => {
  if (target.matches(".editor [data-line]")) selectLine(target.form, target.dataset.file, Number(target.dataset.line));
});
