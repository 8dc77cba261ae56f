// The table of students, searched, filtered and sorted as the address says.
const table = document.getElementById("student-table");
const filters = document.getElementById("filters");
const headings = [...table.tHead.rows[0].cells];
const LIST_KEYS = ["search", "show", "share", "sort"];
const rows = new Map([...table.tBodies[0].rows].map((row) => [row.dataset.student, row]));

// Without accents, case or punctuation: "garcia, m" finds María García.
function plainWords(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().split(/[^\p{L}\p{N}]+/u);
}

function selector(query) {
  const words = plainWords(query.get("search") ?? "");
  const tags = [query.get("show"), query.get("share") && `share:${query.get("share")}`].filter(Boolean);
  return (row) => {
    row.tags ??= new Set(JSON.parse(row.dataset.tags));
    row.text ??= plainWords([...row.cells].map((cell) => cell.textContent).join(" ")).join(" ");
    return tags.every((tag) => row.tags.has(tag)) && words.every((word) => row.text.includes(word));
  };
}

function sortOf(query) {
  const sort = query.get("sort") ?? "";
  const heading = headings.find((each) => each.dataset.key === sort.replace(/^-/, ""));
  return { heading, sign: sort.startsWith("-") ? -1 : 1 };
}

function sortedRows(query) {
  const { heading, sign } = sortOf(query);
  if (!heading) return [...rows.values()];
  const compare = heading.matches(".number")
    ? (left, right) => left - right
    : new Intl.Collator(undefined, { numeric: true }).compare;
  return [...rows.values()]
    .map((row) => ({ row, text: row.cells[heading.cellIndex].textContent }))
    .sort((left, right) => sign * compare(left.text, right.text))
    .map(({ row }) => row);
}

function listQuery(query) {
  return new URLSearchParams([...query].filter(([key]) => LIST_KEYS.includes(key)));
}

function showTable() {
  const { query } = currentPlace();
  const { heading, sign } = sortOf(query);
  for (const field of filters.querySelectorAll("[name]")) field.value = query.get(field.name) ?? "";
  for (const each of headings) {
    each.ariaSort = each === heading ? (sign > 0 ? "ascending" : "descending") : null;
  }
  const shown = sortedRows(query).filter(selector(query));
  for (const row of shown) {
    row.querySelector("a").hash = addressOf("student", [row.dataset.student], listQuery(query));
  }
  table.tBodies[0].replaceChildren(...shown);
  document.getElementById("shown").textContent = `${shown.length} of ${rows.size}`;
}

// The nearest students before and after this one in the list that the address describes.
function neighbours(student, query, isWanted = () => true) {
  const order = sortedRows(query);
  const here = order.indexOf(rows.get(student));
  const isSelected = selector(query);
  const fits = (row) => isSelected(row) && isWanted(row);
  return {
    previous: order.slice(0, here).findLast(fits)?.dataset.student,
    next: order.slice(here + 1).find(fits)?.dataset.student,
  };
}

filters.oninput = ({ target }) => {
  amendQuery({ [target.name]: target.value });
  showTable();
};
for (const heading of headings) {
  heading.onclick = () => {
    amendQuery({ sort: (heading.ariaSort === "ascending" ? "-" : "") + heading.dataset.key });
    showTable();
  };
}
