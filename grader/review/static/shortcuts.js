// Marking from the keyboard. Most keys press the button that names them in `data-shortcut`.
const studentView = document.getElementById("view-student");
let currentMark = 0;
// While a comment waits for its form, what is typed belongs to it, and is no shortcut.
let typedAhead = null;

function showCurrentMark() {
  const marks = [...studentView.querySelectorAll(".mark")];
  currentMark %= marks.length || 1;
  marks.forEach((mark, index) => mark.classList.toggle("current", index === currentMark));
}

// Waits for the next student to be drawn, so that the keys that follow are for them.
async function goTo(student) {
  rememberScroll();
  history.pushState(null, "", addressOf("student", [student], listQuery(currentPlace().query)));
  currentMark = 0;
  await showView();
}

async function goToUnmarked() {
  const { given: [student = null], query } = currentPlace();
  const isUnmarked = (row) => row.tags.has("unmarked");
  const other = neighbours(student, query, isUnmarked).next ?? neighbours(null, query, isUnmarked).next;
  if (other && other !== student) return goTo(other);
  toast.replaceChildren(element("p", {}, `Nobody ${other ? "else " : ""}in this list is left to mark.`));
}

async function step(direction) {
  const { given: [student], query } = currentPlace();
  const other = neighbours(student, query)[direction];
  if (other) await goTo(other);
}

function focusLine(line) {
  if (!line) return;
  line.closest(".listing").open = true;
  line.tabIndex = -1;
  line.focus();
}

function goToSource() {
  const listings = [...studentView.querySelectorAll(".listing")];
  const here = listings.findIndex((each) => each.contains(document.activeElement));
  const line = listings[(here + 1) % listings.length]?.querySelector("li");
  focusLine(line);
  line?.scrollIntoView({ block: "center" });
}

function startComment(line, text = "") {
  const details = studentView.querySelector("#commenting details");
  const form = details.querySelector("form");
  form.elements.path.value = line?.closest(".listing").dataset.listing ?? "";
  form.elements.line.value = line ? [...line.parentNode.children].indexOf(line) + 1 : "";
  form.classList.add("touched");
  form.cameFrom = line;
  if (line) line.tabIndex = -1;
  details.open = true;
  form.elements.text.value += text;
  form.elements.text.focus();
}

const STUDENT_KEYS = {
  j: () => step("next"),
  k: () => step("previous"),
  s: goToSource,
  m: () => { currentMark++; showCurrentMark(); },
};

async function press(key) {
  if (key === "n" && document.querySelector(".view:not([hidden]) .next-unmarked")) return goToUnmarked();
  if (!studentView.hidden && key in STUDENT_KEYS) return STUDENT_KEYS[key]();
  const buttons = document.querySelectorAll(`[data-shortcut="${CSS.escape(key)}"]`);
  const button = [...buttons].find((each) => each.checkVisibility() && !each.closest(".mark:not(.current)"));
  if (button?.form?.dataset.decision) await saveNow(button.form, post("decide", button.form));
  else button?.click();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const line = target.closest(".source li");
  if (key === "Escape" && target.form?.dataset.decision) return close(target.form);
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && target.form) {
    return (target.form.elements.try ?? target.form.elements.save).click();
  }
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog")) return;
  if (typedAhead !== null) {
    if (key.length === 1) typedAhead += key;
  } else if (line && (key === "ArrowDown" || key === "ArrowUp")) {
    focusLine(key === "ArrowDown" ? line.nextElementSibling : line.previousElementSibling);
  } else if (key === "c" && !studentView.hidden) {
    typedAhead = "";
    inTurn(() => {
      const text = typedAhead;
      typedAhead = null;
      startComment(document.activeElement.closest(".source li"), text);
    });
  } else if (/^[0-9jknsmru?]$/.test(key) && !event.repeat) {
    inTurn(() => press(key));
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("click", ({ target, clientX }) => {
  if (target.closest(".next-unmarked")) inTurn(goToUnmarked);
  if (target.closest("#show-keys")) document.getElementById("keys").showModal();
  const line = target.closest("#view-student .source li");
  if (line && clientX < line.getBoundingClientRect().left + 4) startComment(line);
});
document.addEventListener("focusin", ({ target }) => {
  const mark = target.closest(".mark");
  if (!mark) return;
  currentMark = [...studentView.querySelectorAll(".mark")].indexOf(mark);
  showCurrentMark();
});
document.addEventListener("drawn", showCurrentMark);
addEventListener("hashchange", () => { currentMark = 0; });
