// One student's work: game players, links to source lines and copy buttons.
"use strict";

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// What stands between backticks is code.
function prose(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

function differs(frame, key) {
  return (frame.expected[key] ?? "") !== (frame.observed[key] ?? "");
}

function drawBoard({ cells, solid = [] }, frame, marks) {
  const drawCell = (label, key) => {
    const cell = element("td", {}, element("small", {}, label));
    if (marks[key]) cell.append(element("b", {}, marks[key]));
    if (differs(frame, key)) Object.assign(cell, { className: "differs", title: "Differs" });
    cell.classList.toggle("solid", solid.includes(label));
    return cell;
  };
  const rows = cells.map((labels, row) =>
    element("tr", {}, ...labels.map((label, column) => drawCell(label, `${row},${column}`))));
  return element("table", { className: "board" }, ...rows);
}

function startPlayer(player) {
  const picture = JSON.parse(player.dataset.picture);
  const { frames } = picture;
  const isWrong = (frame) =>
    Object.keys({ ...frame.expected, ...frame.observed }).some((key) => differs(frame, key));
  const firstWrong = frames.findIndex(isWrong);
  const slider = element("input", { type: "range", max: frames.length - 1, ariaLabel: "Step" });
  const caption = element("output");
  const panels = element("div", { className: "beside" });
  const panel = (title, content) => element("div", {}, element("h4", {}, title), content);
  const printed = panel("It printed", element("pre", { className: "output", tabIndex: 0 }));

  function show(index) {
    slider.value = index; // The slider keeps it in range.
    const frame = frames[slider.valueAsNumber];
    caption.replaceChildren(`Step ${slider.valueAsNumber + 1} of ${frames.length}. `,
      ...prose(frame.caption), isWrong(frame) ? " (dashed cells differ)" : "");
    const boards = firstWrong < 0
      ? { "This program and the reference": frame.observed }
      : { "Reference": frame.expected, "This program": frame.observed };
    panels.replaceChildren(
      ...Object.entries(boards).map(([title, marks]) => panel(title, drawBoard(picture, frame, marks))));
    printed.lastChild.textContent = frame.output;
    printed.hidden = !frame.output;
  }

  const stepButton = (label, step) =>
    element("button", { type: "button", onclick: () => show(slider.valueAsNumber + step) }, label);
  slider.oninput = () => show(slider.valueAsNumber);
  const controls = frames.length > 1 ? [stepButton("Back", -1), stepButton("Next", 1), slider] : [];
  player.replaceChildren(
    element("div", { className: "player-controls" }, ...controls, caption), panels, printed);
  show(firstWrong < 0 ? frames.length - 1 : firstWrong);
}

function sourceLine(work, file, line) {
  const listings = [...work.querySelectorAll(".listing")];
  // A stack trace names a file without its folder.
  const listing = listings.find((each) => each.dataset.listing === file) ??
    listings.find((each) => each.dataset.listing.endsWith(`/${file}`));
  return listing?.querySelector(".source").children[line - 1];
}

// Shows the line that a link names, among the lines that ran during its proof's failing move.
function showSourceLines(link) {
  const work = link.closest(".work");
  const ran = Object.entries(JSON.parse(link.closest("[data-ran]")?.dataset.ran ?? "{}"))
    .flatMap(([file, lines]) => lines.map((line) => sourceLine(work, file, line)))
    .filter(Boolean);
  const named = link.dataset.line && sourceLine(work, link.dataset.file, link.dataset.line);
  const target = named || ran[0];
  if (!target) return;
  for (const line of work.querySelectorAll(".marked, .ran")) line.classList.remove("marked", "ran");
  for (const line of ran) line.classList.add("ran");
  if (named) named.classList.add("marked");
  for (const line of [target, ...ran]) line.closest(".listing").open = true;
  target.tabIndex = -1;
  target.scrollIntoView({ block: "center" });
  target.focus();
}

async function copyCommand(button) {
  const code = button.previousElementSibling;
  getSelection().selectAllChildren(code); // Where the clipboard is refused, Ctrl-C still works.
  await navigator.clipboard.writeText(code.textContent);
  button.textContent = "Copied";
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".work :is([data-line], [data-show-ran])")) showSourceLines(target);
  if (target.matches("[data-copy]")) copyCommand(target);
});
addEventListener("beforeprint", () => {
  for (const each of document.querySelectorAll("details:not(.decision)")) each.open = true;
});
document.querySelectorAll(".player").forEach(startPlayer);
