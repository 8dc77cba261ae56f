// Redraws the view without losing what is open, what is typed or where the focus is.

// Names a node by the nearest keyed thing around it, and its place among its like in there.
function pathTo(node, root) {
  const holder = node.closest("[data-key], [data-listing], [data-tag], [data-criterion]");
  const within = holder && root.contains(holder) ? holder : root;
  const [name] = ["key", "listing", "tag", "criterion"].filter((each) => each in within.dataset);
  const selector = within === root ? "" : `[data-${name}="${CSS.escape(within.dataset[name])}"]`;
  const index = [...within.querySelectorAll(node.localName)].indexOf(node);
  return () => {
    const found = selector ? root.querySelector(selector) : root;
    return index < 0 ? found : found?.querySelectorAll(node.localName)[index];
  };
}

// Gives the function that puts it all back.
function remember(root) {
  const steps = [];
  const keep = (node, restore) => {
    const find = pathTo(node, root);
    steps.push(() => find() && restore(find()));
  };
  for (const old of root.querySelectorAll("details")) {
    if (old.open || old.matches(".listing")) keep(old, (node) => { node.open = old.open; });
  }
  for (const old of root.querySelectorAll("form.touched :is(input, textarea, select)")) {
    if (["hidden", "file"].includes(old.type)) continue;
    keep(old, (node) => {
      Object.assign(node, old.type === "radio" ? { checked: old.checked } : { value: old.value });
      node.form.classList.add("touched");
    });
  }
  for (const old of root.querySelectorAll("aside")) {
    const { scrollTop } = old;
    keep(old, (node) => { node.scrollTop = scrollTop; });
  }
  const focused = document.activeElement;
  if (root.contains(focused)) {
    keep(focused, (node) => {
      if (focused.tabIndex < 0) node.tabIndex = -1;
      node.focus({ preventScroll: true });
      if (typeof focused.selectionStart === "number") {
        node.setSelectionRange(focused.selectionStart, focused.selectionEnd);
      }
    });
  }
  return () => steps.forEach((step) => step());
}

source.swap = (holder, nodes) => {
  const place = location.hash.split("?")[0];
  const restore = holder.drawnFor === place && holder.checkVisibility() ? remember(holder) : () => {};
  const hadFocus = holder.contains(document.activeElement);
  holder.drawnFor = place;
  holder.replaceChildren(...nodes);
  restore();
  if (hadFocus && !holder.contains(document.activeElement)) {
    holder.closest(".view").querySelector("h1")?.focus({ preventScroll: true });
  }
  holder.dispatchEvent(new Event("drawn", { bubbles: true }));
};

async function redraw() {
  const { scrollY } = window;
  await drawView();
  scrollTo(0, scrollY);
}

// Links that lead on within one list take its filter and order along.
document.addEventListener("drawn", ({ target }) => {
  const query = listQuery(currentPlace().query);
  for (const link of target.querySelectorAll("[data-in-list]")) if (query.size) link.hash += `?${query}`;
});
