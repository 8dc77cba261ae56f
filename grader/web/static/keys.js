// The keys for marking, and comments on lines. No key is a shortcut while someone may mean to type.
const OFFERS_SHOWN = 5;
let currentMark = 0;

function showCurrentMark(index) {
  const marks = [...document.querySelectorAll(".mark")];
  currentMark = index % (marks.length || 1);
  marks.forEach((mark, at) => mark.classList.toggle("current", at === currentMark));
}

function follow(selector) {
  const link = document.querySelector(selector);
  if (link) leave(() => location.assign(link.href));
}

function pressNow(form) {
  return form && save(form);
}

// Each line has a form of its own, and so a draft of its own.
function commentOn(line) {
  const path = line.closest(".listing").dataset.listing;
  const number = [...line.parentElement.children].indexOf(line) + 1;
  if (!line.querySelector(".decision")) {
    const details = document.getElementById("line-comment").content.firstElementChild.cloneNode(true);
    const form = details.querySelector("form");
    form.elements.path.value = path;
    form.elements.line.value = number;
    form.dataset.key += JSON.stringify([path, number]);
    form.dataset.title = details.firstElementChild.textContent = `Comment on line ${number}`;
    line.append(details);
    restoreDraft(form);
  }
  line.closest(".listing").open = true;
  return line.querySelector(".decision");
}

function offerComments(field) {
  const typed = field.value.toLowerCase();
  const earlier = JSON.parse(document.getElementById("line-comment").dataset.earlier);
  const take = (text) => () => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.focus();
  };
  const offers = earlier.filter((text) => text !== field.value && text.toLowerCase().includes(typed));
  field.form.querySelector(".offers").replaceChildren(...offers.slice(0, OFFERS_SHOWN)
    .map((text) => element("button", { type: "button", className: "link", onclick: take(text) }, text)));
}

function focusLine(line) {
  if (!line) return;
  line.closest(".listing").open = true;
  line.tabIndex = -1;
  line.focus();
}

function nextFile() {
  const listings = [...document.querySelectorAll(".student .listing")];
  const at = listings.indexOf(document.activeElement.closest(".listing"));
  focusLine(listings[(at + 1) % listings.length]?.querySelector(".source li"));
}

function shortcut(key, line) {
  if (/^\d$/.test(key)) {
    const mark = document.querySelectorAll(".mark")[currentMark];
    return () => inTurn(() => pressNow(mark?.querySelector(`[data-shortcut="${key}"]`)));
  }
  const whole = document.querySelector("#commenting .decision");
  return {
    m: () => showCurrentMark(currentMark + 1),
    j: () => inTurn(() => follow("[rel=next]")),
    k: () => inTurn(() => follow("[rel=prev]")),
    n: () => inTurn(() => follow(".next-unmarked")),
    r: () => inTurn(() => pressNow(document.querySelector('[data-shortcut="r"]'))),
    u: () => inTurn(() => pressNow(document.querySelector('[data-shortcut="u"]'))),
    s: nextFile,
    c: whole && (() => openForm(line ? commentOn(line) : whole)),
    "?": () => document.getElementById("keys").showModal(),
    ArrowDown: line && (() => focusLine(line.nextElementSibling)),
    ArrowUp: line && (() => focusLine(line.previousElementSibling)),
  }[key];
}

function closeForms(target) {
  const own = target.closest(".decision[open]");
  for (const details of own ? [own] : document.querySelectorAll(".decision[open]")) {
    const line = details.closest(".source li");
    details.open = false;
    if (line && !details.querySelector(".draft")) details.remove();
    if (own) line ? focusLine(line) : details.firstElementChild.focus();
  }
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") return closeForms(target);
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && target.form) {
    return target.form.requestSubmit(target.form.elements.namedItem("try") ?? undefined);
  }
  const mayType = target.closest("input:not([type=range]), textarea, select") ||
    document.querySelector(".decision[open], dialog[open], .editor");
  if (mayType || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = shortcut(key, target.closest(".student .source li"));
  if (!act || (event.repeat && !key.startsWith("Arrow"))) return;
  event.preventDefault();
  act();
});
document.addEventListener("click", ({ target, offsetX }) => {
  const mark = target.closest(".mark");
  if (mark) showCurrentMark([...document.querySelectorAll(".mark")].indexOf(mark));
  if (target.matches(".student .source li") && offsetX < 0) openForm(commentOn(target));
  if (target.id === "show-keys") document.getElementById("keys").showModal();
});
for (const type of ["input", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (target.matches("textarea") && target.form.querySelector(".offers")) offerComments(target);
  });
}

showCurrentMark(0);
const lineKey = document.getElementById("line-comment")?.content.querySelector("form").dataset.key;
for (const { key } of storedDrafts().filter(({ key }) => lineKey && key.startsWith(`${lineKey}[`))) {
  const line = sourceLine(document, ...JSON.parse(key.slice(lineKey.length)));
  if (line) commentOn(line).open = true;
}
listDrafts();
