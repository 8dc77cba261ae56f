// Keeps what is typed until it is saved. A draft belongs to one form by that form's key, and each
// value to one field by its name, so nothing can land anywhere else.
const DRAFTS = `draft ${document.querySelector("main").dataset.drafts} `;

function typedFields(form) {
  const isTyped = (field) => field.name && field.name !== "agreed_to" &&
    field.matches("textarea, select, input:not([type=hidden], [type=file])");
  return [...form.elements].filter(isTyped);
}

function isChanged(field) {
  if (field.matches("[type=radio]")) return field.checked && !field.defaultChecked;
  if (field.matches("[type=checkbox]")) return field.checked !== field.defaultChecked;
  if (field.matches("select")) return !field.selectedOptions[0]?.defaultSelected && field.selectedIndex > 0;
  return field.value !== field.defaultValue;
}

function storedDrafts() {
  return Object.keys(localStorage).filter((name) => name.startsWith(DRAFTS))
    .map((name) => ({ key: name.slice(DRAFTS.length), ...JSON.parse(localStorage[name]) }));
}

function keepDraft(form) {
  const values = typedFields(form).filter(isChanged)
    .map((field) => [field.name, field.type === "checkbox" ? field.checked : field.value]);
  if (!values.length) return dropDraft(form);
  const address = new URL(location);
  address.searchParams.delete("token"); // It is new at each start.
  const draft = { values, title: form.dataset.title, page: document.title, address };
  localStorage[DRAFTS + form.dataset.key] = JSON.stringify(draft);
  form.classList.add("draft");
}

function dropDraft(form) {
  localStorage.removeItem(DRAFTS + form.dataset.key);
  form.classList.remove("draft");
}

function restoreDraft(form) {
  const draft = JSON.parse(localStorage.getItem(DRAFTS + form.dataset.key));
  for (const [name, value] of draft?.values ?? []) {
    const field = form.elements.namedItem(name);
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  form.classList.toggle("draft", Boolean(draft));
  return Boolean(draft);
}

function formWithKey(key) {
  return [...document.forms].find((form) => form.dataset.key === key);
}

// Those of other pages, and those whose form has gone, are listed at the top.
function listDrafts() {
  const lines = storedDrafts().filter(({ key }) => !formWithKey(key)).map((draft) => {
    const address = new URL(draft.address);
    address.searchParams.set("token", new URL(location).searchParams.get("token"));
    const typed = draft.values.map(([, value]) => value).join(" · ");
    const discard = () => {
      localStorage.removeItem(DRAFTS + draft.key);
      listDrafts();
    };
    return element("p", {}, "Not saved: ", element("a", { href: address }, `${draft.title}, on ${draft.page}`),
      ` “${typed.slice(0, address.pathname === location.pathname ? 2000 : 80)}” `,
      element("button", { type: "button", className: "link", onclick: discard }, "Discard"));
  });
  document.getElementById("drafts").replaceChildren(...lines);
}

document.addEventListener("input", ({ target }) => target.form?.dataset.key && keepDraft(target.form));
document.addEventListener("reset", ({ target }) => target.dataset.key && dropDraft(target));
for (const form of document.querySelectorAll("form[data-key]")) {
  if (restoreDraft(form) && form.closest("details")) form.closest("details").open = true;
}
