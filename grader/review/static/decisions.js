// Previews and saves the forms.
const by = document.getElementById("by");
const TYPING_MILLISECONDS = 120;
const NO_EFFECT_ON_SCORES = ["reason", "note", "label"];

// One after another, so that quick keys are saved in the order in which they were pressed.
let turn = Promise.resolve();
function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

function post(action, form) {
  const body = new FormData(form);
  body.set("by", by.value);
  if (form.dataset.decision === "share") {
    for (const row of table.tBodies[0].rows) body.append("student", row.dataset.student);
  }
  return () => askFor(`${action}/${form.dataset.decision}`, { body });
}

function showRefusal(form, problem) {
  const output = form.querySelector(".preview") ?? toast;
  output.replaceChildren(alertOf(problem));
  if (problem.status === 409 && !form.elements.replace && output !== toast) {
    const box = element("input", { type: "checkbox", name: "replace" });
    output.after(element("label", { className: "long choice" }, box, " Replace their decision"));
  }
}

async function preview(form) {
  const output = form.querySelector(".preview");
  const isAsked = form.dataset.preview === "asked";
  const isUnfilled = ({ name, validity }) => validity?.valid === false && name !== "reason";
  if (!isAsked && [...form.elements].some(isUnfilled)) return output.replaceChildren();
  if (isAsked) output.textContent = "Grading…";
  const asking = form.asking = post("preview", form)();
  const answer = await asking.catch((problem) => problem);
  if (form.asking !== asking) return;
  if (answer instanceof Error) return showRefusal(form, answer);
  if (isAsked) form.elements.save.disabled = Boolean(answer.querySelector("[data-unfit]"));
  form.querySelector("#first-errors")?.remove();
  output.replaceChildren(answer);
  if (form.contains(document.activeElement)) reveal(form);
}

// In the side panel, or low on the screen, Save would be out of sight.
function reveal(form) {
  if (form.closest(".decision")) form.scrollIntoView({ block: "nearest" });
}

function close(form) {
  const details = form.closest(".decision");
  form.classList.remove("touched");
  if (!details) return;
  if (details.contains(document.activeElement)) (form.cameFrom ?? details.firstElementChild).focus();
  details.open = false;
}

function save(form) {
  if (form.isSaving) return;
  form.isSaving = !form.matches(".press");
  const send = post("decide", form);
  inTurn(() => saveNow(form, send));
}

async function saveNow(form, send) {
  try {
    toast.replaceChildren(await send());
  } catch (problem) {
    return showRefusal(form, problem);
  } finally {
    form.isSaving = false;
  }
  close(form);
  if (form.matches(".editor")) form.parentNode.querySelector("[data-in-list]").click();
  else await redraw();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.decision) return;
  event.preventDefault();
  if (event.submitter.name === "try") preview(form);
  else save(form);
});

document.addEventListener("input", ({ target: { form, name } }) => {
  if (!form?.dataset.preview) return;
  form.classList.add("touched");
  if (NO_EFFECT_ON_SCORES.includes(name) && form.querySelector(".preview").hasChildNodes()) return;
  form.asking = null;
  if (form.dataset.preview === "asked") {
    form.elements.save.disabled = true;
  } else {
    clearTimeout(form.timer);
    form.timer = setTimeout(preview, TYPING_MILLISECONDS, form);
  }
});

document.addEventListener("toggle", ({ target }) => {
  const form = target.matches(".decision[open]") && target.querySelector("form");
  if (!form) return;
  if (target.contains(document.activeElement)) reveal(form);
  if (form.dataset.preview === "live") preview(form);
}, { capture: true });

// Earlier comments are offered as they match what is being typed.
function offerComments(form) {
  const words = plainWords(form.elements.text.value);
  let shown = 0;
  for (const offer of form.querySelectorAll(".offers button")) {
    const text = plainWords(offer.textContent).join(" ");
    offer.hidden = !(words.every((word) => text.includes(word)) && shown++ < 5);
  }
}

document.addEventListener("drawn", ({ target }) => target.querySelectorAll("#commenting form").forEach(offerComments));
document.addEventListener("input", ({ target }) => target.closest("#commenting") && offerComments(target.form));
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".offers button")) return;
  const { text } = target.form.elements;
  text.value = target.textContent;
  text.focus();
  text.dispatchEvent(new Event("input", { bubbles: true }));
});

by.value = sessionStorage.by ?? by.value;
by.onchange = () => { sessionStorage.by = by.value; };
toast.onclick = ({ target }) => target.matches(".dismiss") && toast.replaceChildren();
addEventListener("hashchange", () => toast.querySelector("[role=alert]")?.remove());
addEventListener("beforeunload", (event) => document.querySelector(".editor.touched") && event.preventDefault());
