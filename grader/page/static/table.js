// The table of students: search, filter and sort.
const roster = document.getElementById("roster");
const rosterRows = [...roster.tBodies[0].rows];
const search = document.getElementById("search");
const filter = document.getElementById("filter");

function narrowRoster() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const row of rosterRows) {
    const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
    const tagged = !filter.value || JSON.parse(row.dataset.tags).includes(filter.value);
    row.hidden = !(tagged && words.every((word) => text.includes(word)));
  }
  const shown = rosterRows.filter((row) => !row.hidden).length;
  document.getElementById("shown").textContent = `${shown} of ${rosterRows.length}`;
}

function sortRoster(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const compare = heading.matches(".number")
    ? (left, right) => left - right
    : new Intl.Collator(undefined, { numeric: true }).compare;
  const text = (row) => row.cells[heading.cellIndex].textContent;
  rosterRows.sort((left, right) => sign * compare(text(left), text(right)));
  roster.tBodies[0].replaceChildren(...rosterRows);
}

search.oninput = filter.oninput = narrowRoster;
for (const heading of roster.tHead.rows[0].cells) heading.onclick = () => sortRoster(heading);
