// Keeps the address, which is the only state that the views' modules share. src/address.rs is its other end.

/** Browsers refuse or ignore history changes that come too quickly, so those are tried again after this pause. */
const RETRY_MS = 500;

/**
 * `start` is the query that the reader began from, before any edits. It is kept with the history entry, so that
 * it outlasts a reload.
 */
const place = { query: location.search, hash: location.hash, start: history.state ?? location.search };
let retry = 0;

/** @type {(method: "pushState" | "replaceState") => void} */
const writeHistory = (method) => {
  clearTimeout(retry);
  const url = new URL(location.href);
  url.search = place.query;
  url.hash = place.hash;
  try {
    history[method](place.start, "", url);
  } catch {
    // A sandboxed frame has no address bar to keep.
    if (window.origin === "null" && location.protocol !== "file:") return;
  }
  if (location.href !== url.href) retry = setTimeout(writeHistory, RETRY_MS, method);
};

const announce = () => dispatchEvent(new Event("addresschange"));

window.ariLabAddress = {
  query: () => place.query,
  start: () => place.start,
  replace(query, start) {
    Object.assign(place, { query, start });
    writeHistory("replaceState");
    announce();
  },
  push(query, fragment, start) {
    Object.assign(place, { query, hash: fragment && `#${fragment}`, start });
    writeHistory("pushState");
    announce();
    visit(document.getElementById(fragment));
  },
};

/** @type {(target: HTMLElement | null) => void} */
const visit = (target) => {
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
  const focused = target ?? document.querySelector("main");
  focused?.setAttribute("tabindex", "-1");
  focused?.focus({ preventScroll: true });
};

addEventListener("popstate", ({ state }) => {
  clearTimeout(retry);
  Object.assign(place, { query: location.search, hash: location.hash, start: state ?? place.start });
  announce();
  // An entry with no state is new: the reader followed a link to a fragment, which may have been in a hidden view.
  if (state === null) {
    writeHistory("replaceState");
    document.getElementById(place.hash.slice(1))?.scrollIntoView();
  }
});
writeHistory("replaceState");
