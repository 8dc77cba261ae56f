// Gets the views from the server, and keeps the table and the navigation in step with it.
const toast = document.getElementById("toast");
const POLL_MILLISECONDS = 2000;
// The other views would shift under the reader, so they wait for the next visit.
const FOLLOWING = ["overview", "marking", "team", "history"];
let revision = Number(toast.dataset.revision);

source.address = (path, query = {}) =>
  `/${path}?${new URLSearchParams({ ...query, token: new URLSearchParams(location.search).get("token") })}`;

async function ask(path, { query, body } = {}) {
  const answer = await fetch(source.address(path, query), { method: body ? "POST" : "GET", body })
    .catch(() => {
      throw new Error("The server does not answer. Run grader review again, and open its new address.");
    });
  if (!answer.ok) throw Object.assign(new Error(await answer.text()), { status: answer.status });
  return answer;
}

async function askFor(path, options) {
  const part = fragment(await (await ask(path, options)).text());
  for (const time of part.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
  return part;
}

function alertOf({ message }) {
  return element("p", { role: "alert" }, ...prose(message));
}

// Gives the students who have changed since the last time.
async function catchUp() {
  const news = await (await ask("news", { query: { since: revision } })).json();
  document.getElementById("status").textContent = news.status;
  if (news.revision <= revision) return [];
  revision = news.revision;
  const changed = [...fragment(news.rows).children];
  for (const row of changed) rows.set(row.dataset.student, row);
  if (rows.size !== news.size) location.reload(); // Someone has left the class.
  const views = document.getElementById("views");
  const focused = views.querySelector(":focus")?.hash;
  views.replaceChildren(fragment(news.navigation));
  views.querySelector(`[href="${focused}"]`)?.focus();
  markCurrentView();
  return changed.map((row) => row.dataset.student);
}

source.student = async (student) => {
  const [part] = await Promise.all([askFor(`student/${encodeURIComponent(student)}`), catchUp()]);
  // Marking is reading.
  if (part.querySelector(".mark")) for (const each of part.querySelectorAll(".listing")) each.open = true;
  return part.firstElementChild;
};

source.refresh = async (view) => {
  const path = view === "fix" ? `fix/${encodeURIComponent(currentPlace().given[0])}` : `view/${view}`;
  const holder = document.getElementById(view === "students" ? "choices" : `view-${view}`);
  const isUnsaved = view === "fix" && holder.querySelector(".touched");
  if (isUnsaved && holder.drawnFor === location.hash.split("?")[0]) return;
  const opened = [...holder.querySelectorAll(".fault[open]")].map((each) => each.dataset.tag).join("\n");
  const loading = holder.awaited = Promise.all([askFor(path, { query: { opened } }), catchUp()]);
  const [part] = await loading.catch((problem) => [alertOf(problem)]);
  if (holder.awaited === loading) source.swap(holder, [part]);
};

source.completeFault = async (fault) => {
  if (fault.childElementCount > 1) return;
  const { tag } = fault.dataset;
  const contents = await askFor("view/faults", { query: { opened: tag } }).then(
    (view) => [...faultIn(view, tag)?.children ?? []].slice(1),
    (problem) => [alertOf(problem)]);
  if (fault.childElementCount === 1) fault.append(...contents);
};

// Shows what another tab, a command or the search for causes has done.
async function poll() {
  if (!document.hidden) {
    await inTurn(async () => {
      const { view, given } = currentPlace();
      const changed = await catchUp();
      if (view === "student" ? changed.includes(given[0]) : changed.length && FOLLOWING.includes(view)) {
        await redraw();
      }
    }).catch(({ message }) => { document.getElementById("status").textContent = message; });
  }
  setTimeout(poll, POLL_MILLISECONDS);
}
setTimeout(poll, POLL_MILLISECONDS);
