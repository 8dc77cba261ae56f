// Shows the view that the address names.

// Where a view's contents come from. The served page puts its own functions here.
const source = {
  refresh: async () => {},
  student: async (student) => (await loadProgram(student)).work,
  completeFault: async () => {},
  address: (path) => path,
  swap: (holder, nodes) => holder.replaceChildren(...nodes),
};

function fragment(html) {
  return document.adoptNode(element("template", { innerHTML: html }).content);
}

// A page opened from disk may not fetch files, but it may run scripts.
function loadProgram(name) {
  const path = `${name.includes("/") ? "page/outside" : "page"}/${name}.js`;
  const src = source.address(path.split("/").map(encodeURIComponent).join("/"));
  return new Promise((resolve, reject) => {
    const script = element("script", { src });
    script.deliver = ({ html, passages }) =>
      resolve({ name, work: fragment(html).firstElementChild, passages });
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`Cannot read ${path}. Keep the page folder beside index.html, ` +
        "or run grader grade again."));
    };
    document.head.append(script);
  });
}

function completeCommands(root) {
  const { out } = document.querySelector("main").dataset;
  for (const command of root.querySelectorAll(".needs-out")) command.append(` ${out}`);
}

// Fills the holder's slot, unless something else was asked for in the meantime.
async function fill(holder, loading) {
  const slot = holder.querySelector(".loaded");
  slot.awaited = loading;
  const nodes = await loading.catch(({ message }) => [element("p", { role: "alert" }, message)]);
  if (slot.awaited !== loading) return;
  source.swap(slot, nodes);
  startWork(slot);
  completeCommands(slot);
}

function criterionIn(root, id) {
  return root.querySelector(`[data-criterion="${CSS.escape(id)}"]`);
}

function faultIn(root, tag) {
  return root.querySelector(`.fault[data-tag="${CSS.escape(tag)}"]`);
}

// What only TAs see of a criterion goes into its card, or else its row of the rubric.
async function workOf(student) {
  const work = await source.student(student);
  for (const extra of work.querySelectorAll("[data-into]")) {
    const card = criterionIn(work, extra.dataset.into);
    const firstProof = card?.querySelector(":scope > .proof");
    if (firstProof) firstProof.before(extra);
    else (card ?? work.querySelector(`[data-row="${CSS.escape(extra.dataset.into)}"]`)).append(extra);
  }
  return work;
}

async function exampleOf(fault) {
  const work = await workOf(fault.dataset.student);
  const listings = [...work.querySelectorAll(".listing")];
  for (const listing of listings) listing.hidden = true; // Until a link to a line asks for one.
  const card = criterionIn(work, fault.dataset.example)?.closest(".criterion");
  // What is decided here is decided for everyone.
  for (const own of work.querySelectorAll(".actions > :not(.diff)")) own.remove();
  work.replaceChildren(...(card ? [card] : []), ...listings);
  return [work];
}

function comparisonPane({ name, work, passages }, shared) {
  const listings = [...work.querySelectorAll(".listing")];
  for (const [fingerprint, listing, first, last] of passages) {
    if (!shared.has(fingerprint)) continue;
    listings[listing].open = true;
    const lines = listings[listing].querySelector(".source").children;
    for (let line = first; line <= last; line++) lines[line - 1].className = "marked";
  }
  const href = addressOf("student", [name], new URLSearchParams());
  return element("section", {}, element("h2", {}, rows.has(name) ? element("a", { href }, name) : name),
    element("div", { className: "pane" }, ...listings));
}

async function pairOf(names) {
  await source.refresh("similar");
  const link = [...document.querySelectorAll("[data-ignored] a")].find(
    ({ hash }) => decodeURIComponent(hash) === `#pair/${names.join("/")}`);
  const ignored = new Set(JSON.parse(link?.closest("[data-ignored]").dataset.ignored ?? "[]"));
  const both = await Promise.all(names.map(loadProgram));
  const [left, right] = both.map(({ passages }) => new Set(passages.map(([each]) => each)));
  const shared = new Set([...left].filter((each) => right.has(each) && !ignored.has(each)));
  return both.map((loaded) => comparisonPane(loaded, shared));
}

function linkNeighbours({ given: [student], query }) {
  const found = neighbours(student, query);
  for (const link of document.querySelectorAll("[data-step]")) {
    const neighbour = found[link.dataset.step];
    if (neighbour) link.href = addressOf("student", [neighbour], listQuery(query));
    else link.removeAttribute("href");
  }
  document.getElementById("to-list").href = addressOf("students", [], listQuery(query));
}

async function openFault(fault) {
  fault.open = true;
  fault.isFilled = true;
  await source.completeFault(fault);
  if (fault.querySelector(".loaded")) await fill(fault, exampleOf(fault));
}

// Draws the current view, and leaves focus and scrolling alone.
async function drawView() {
  const place = currentPlace();
  const view = document.getElementById(`view-${place.view}`) ?? document.querySelector(".view");
  if (place.view === "student") {
    await fill(view, workOf(place.given[0]).then((work) => [work]));
    linkNeighbours(place);
  } else if (place.view === "pair") {
    await fill(view, pairOf(place.given));
  } else {
    await source.refresh(view.id.replace("view-", ""));
  }
  if (place.view === "students") showTable();
  const fault = faultIn(view, place.query.get("open"));
  if (fault) await openFault(fault);
  return view;
}

function markCurrentView() {
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${currentPlace().view}` ? "page" : null;
  }
}

async function showView() {
  const address = location.hash.split("?")[0];
  const view = await drawView();
  if (address !== location.hash.split("?")[0]) return;
  for (const each of document.querySelectorAll(".view")) each.hidden = each !== view;
  markCurrentView();
  const { query } = currentPlace();
  const wanted = criterionIn(view, query.get("at")) ?? faultIn(view, query.get("open"))?.firstElementChild;
  (wanted ?? view.querySelector("h1"))?.focus({ preventScroll: true });
  if (history.state) scrollTo(0, history.state.scrollY);
  else if (wanted) wanted.scrollIntoView();
  else scrollTo(0, 0);
}

document.addEventListener("toggle", ({ target }) => {
  if (!target.matches(".fault")) return;
  if (target.open && !target.isFilled) openFault(target);
  if (target.open || currentPlace().query.get("open") === target.dataset.tag) {
    amendQuery({ open: target.open ? target.dataset.tag : "" });
  }
}, { capture: true });
addEventListener("hashchange", showView);
addEventListener("DOMContentLoaded", () => {
  completeCommands(document);
  showView();
});
