// The review page's views, chosen by the address so that Back and bookmarks work.

// A page opened from disk may not fetch files, but it may run scripts.
function loadStudent(student) {
  return new Promise((resolve, reject) => {
    const script = element("script", { src: `page/${encodeURIComponent(student)}.js` });
    script.deliver = ({ html, passages }) => {
      const { content } = element("template", { innerHTML: html });
      resolve({ student, work: document.adoptNode(content.firstElementChild), passages });
    };
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`Cannot read page/${student}.js. Keep the page folder beside index.html, ` +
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
  slot.replaceChildren();
  slot.awaited = loading;
  const nodes = await loading.catch(({ message }) => [element("p", { role: "alert" }, message)]);
  if (slot.awaited !== loading) return;
  slot.replaceChildren(...nodes);
  startPlayers(slot);
  completeCommands(slot);
}

function criterionIn(root, id) {
  return root.querySelector(`[data-criterion="${CSS.escape(id)}"]`);
}

async function exampleOf(fault) {
  const { work } = await loadStudent(fault.dataset.student);
  const listings = [...work.querySelectorAll(".listing")];
  for (const listing of listings) listing.hidden = true; // Until a link to a line asks for one.
  work.replaceChildren(criterionIn(work, fault.dataset.example), ...listings);
  return [work];
}

function comparisonPane({ student, work, passages }, shared) {
  const listings = [...work.querySelectorAll(".listing")];
  for (const [fingerprint, listing, first, last] of passages) {
    if (!shared.has(fingerprint)) continue;
    listings[listing].open = true;
    const lines = listings[listing].querySelector(".source").children;
    for (let line = first; line <= last; line++) lines[line - 1].className = "marked";
  }
  const link = element("a", { href: `#student/${encodeURIComponent(student)}` }, student);
  return element("section", {}, element("h2", {}, link),
    element("div", { className: "pane" }, ...listings));
}

function routeOf(hash) {
  return hash.slice(1).split("/").map(decodeURIComponent);
}

async function pairOf(left, right) {
  const link = [...document.querySelectorAll("[data-shared]")].find(
    ({ hash }) => routeOf(hash).join("/") === `pair/${left}/${right}`);
  const shared = new Set(JSON.parse(link?.dataset.shared ?? "[]"));
  const both = await Promise.all([left, right].map(loadStudent));
  return both.map((loaded) => comparisonPane(loaded, shared));
}

// Previous and Next follow the table as it is sorted and filtered.
function linkNeighbours(student) {
  const order = rosterRows.filter((row) => !row.hidden || row.dataset.student === student);
  const here = order.findIndex((row) => row.dataset.student === student);
  for (const link of document.querySelectorAll("[data-step]")) {
    const neighbour = order[here + Number(link.dataset.step)];
    if (neighbour) link.href = neighbour.querySelector("a").hash;
    else link.removeAttribute("href");
  }
}

async function showView() {
  const [name, first, second] = routeOf(location.hash);
  const view = document.getElementById(`view-${name}`) ?? document.querySelector(".view");
  for (const each of document.querySelectorAll(".view")) each.hidden = each !== view;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = view.id === `view-${link.hash.slice(1)}` ? "page" : null;
  }
  if (name === "student") {
    linkNeighbours(first);
    await fill(view, loadStudent(first).then(({ work }) => [work]));
  }
  if (name === "pair") await fill(view, pairOf(first, second));
  const criterion = name === "student" && second && criterionIn(view, second);
  (criterion || view.querySelector("h1"))?.focus({ preventScroll: true });
  if (criterion) criterion.scrollIntoView();
  else scrollTo(0, 0);
}

for (const fault of document.querySelectorAll(".fault")) {
  fault.ontoggle = () => fault.open && fill(fault, exampleOf(fault));
}
addEventListener("hashchange", showView);
completeCommands(document);
showView();
