// Sends the forms without leaving the page, so that a refusal keeps what was typed. Each also works
// without this script. Only the parts marked `data-live` are ever replaced, and never one in use.
const PREVIEW_DELAY_MS = 250;
const POLL_MS = 1000;
let turn = Promise.resolve();
let isLeaving = false;
let refusals = 0;

// Presses and keys take effect in order. Those that wait behind a refusal are dropped, so that it
// stays in view.
function inTurn(step) {
  const before = refusals;
  turn = turn.then(() => isLeaving || refusals !== before || step()).catch(reportError);
}

function leave(go) {
  isLeaving = true;
  go();
}

async function fetchPage(address, form, headers = {}) {
  const answer = await fetch(address, form && { method: "POST", body: new FormData(form), headers });
  const text = await answer.text();
  const next = new URL(answer.headers.get("Location") ?? answer.url, location).href;
  return { ok: answer.ok, address: next, text, page: new DOMParser().parseFromString(text, "text/html") };
}

function refusal(answer) {
  return answer.page.getElementById("problem") ?? element("p", { role: "alert" }, `Not saved. ${answer.text}`);
}

function replaceLiveParts(page, selector = "[data-live]") {
  const focused = document.activeElement.closest("form")?.id;
  for (const old of document.querySelectorAll(selector)) {
    const fresh = page.getElementById(old.id);
    if (fresh && !old.querySelector(".decision[open], .draft")) old.replaceWith(fresh);
  }
  if (focused && document.activeElement === document.body) {
    document.getElementById(focused)?.querySelector("button").focus({ preventScroll: true });
  }
}

async function save(form) {
  const output = form.querySelector("output");
  form.dataset.version = "saving";
  output.replaceChildren(...output.querySelectorAll("label"), form.matches(".press") ? "" : "Saving…");
  let answer;
  try {
    answer = await fetchPage(form.action, form, form.dataset.stays ? {} : { Prefer: "return=minimal" });
  } catch {
    const words = `Not saved: ${form.dataset.title}. The server does not answer. What you typed is ` +
      "kept: start grader review again, open its new address, and save there.";
    answer = { refusal: element("p", { role: "alert" }, words) };
  }
  if (!answer.ok) {
    output.replaceChildren(answer.refusal ?? refusal(answer));
    output.scrollIntoView({ block: "nearest" });
    refusals += 1;
  } else if (form.dataset.stays) {
    const saw = answer.page.querySelector("[name=saw]")?.value ?? "";
    for (const field of document.querySelectorAll("[name=saw]")) field.value = saw;
    replaceLiveParts(answer.page);
  } else {
    if (form.dataset.key) dropDraft(form);
    const isSamePage = new URL(answer.address).pathname === location.pathname;
    history.replaceState(null, "", isSamePage ? answer.address : location.href);
    leave(() => (isSamePage ? location.reload() : location.assign(answer.address)));
  }
}

async function preview(form) {
  const version = form.dataset.version = String(Math.random());
  const output = form.querySelector("output");
  if (form.dataset.slow) output.replaceChildren("Grading…");
  const answer = await fetchPage(form.dataset.preview, form).catch(() => null);
  if (!answer || version !== form.dataset.version) return;
  const shown = answer.page.getElementById("preview") ?? answer.page.querySelector("#problem .why");
  output.replaceChildren(answer.ok || form.dataset.slow ? shown ?? "" : "");
}

function previewSoon(form) {
  if (!form?.dataset.preview || form.dataset.slow || form.querySelector("[name=agreed_to]")) return;
  clearTimeout(form.timer);
  form.timer = setTimeout(() => preview(form), PREVIEW_DELAY_MS);
}

// While a cause is being sought, only its own line is replaced.
async function pollCauses() {
  if (document.querySelector("[data-sought]")) {
    const answer = await fetchPage(location.href).catch(() => null);
    if (answer?.ok) replaceLiveParts(answer.page, ".cause-line:has([data-sought])");
  }
  setTimeout(pollCauses, POLL_MS);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.title) return;
  event.preventDefault();
  clearTimeout(form.timer);
  if (event.submitter?.name === "try") preview(form);
  // A press that waits its turn means the button as it is by then.
  else inTurn(() => save((form.id && document.getElementById(form.id)) || form));
});
document.addEventListener("input", ({ target }) => previewSoon(target.form));
document.addEventListener("click", (event) => {
  const details = event.target.closest(".decision > summary")?.parentElement;
  if (details && !details.open) {
    event.preventDefault();
    openForm(details);
  }
  if (event.target.matches(".dismiss")) event.target.parentElement.replaceChildren();
});
document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits] :is(select, [type=checkbox]), .tools input")) target.form.requestSubmit();
});

function openForm(details) {
  details.open = true;
  const form = details.querySelector("form");
  const [first] = typedFields(form);
  (first ?? form.querySelector("button")).focus();
  first?.select?.(); // Typing starts afresh, and an arrow key goes on with a draft.
  previewSoon(form);
}

// Back may bring this page out of the browser's cache, as it was before a decision.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
const address = new URL(location);
address.searchParams.delete("saved");
history.replaceState(null, "", address);
pollCauses();
