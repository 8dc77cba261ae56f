// The place in the page lives in the address, as #VIEW/ARGUMENT?QUERY, so that reloading,
// Back and bookmarks keep it.

function currentPlace() {
  const [path, query] = location.hash.slice(1).split("?");
  const [view, ...given] = path.split("/").map(decodeURIComponent);
  return { view: view || "overview", given, query: new URLSearchParams(query) };
}

function addressOf(view, given, query) {
  const path = [view, ...given].map(encodeURIComponent).join("/");
  return `#${path}${query.size ? `?${query}` : ""}`;
}

// Changes the query without a new entry in the history. An empty value removes its key.
function amendQuery(changes) {
  const { view, given, query } = currentPlace();
  for (const [key, value] of Object.entries(changes)) {
    if (value) query.set(key, value);
    else query.delete(key);
  }
  history.replaceState(history.state, "", addressOf(view, given, query));
}

function rememberScroll() {
  history.replaceState({ scrollY }, "");
}

history.scrollRestoration = "manual";
addEventListener("scrollend", rememberScroll);
addEventListener("click", rememberScroll, { capture: true });
addEventListener("pagehide", rememberScroll);
