// Shows the view that the address names, brings it to life, and says so when that fails.

/** A view that has taken this long is reported as stalled, though it may yet arrive. */
const STALLED_MS = 20_000;
/** These fill the window, so they outrank a fragment. */
const MODES = ["present", "worksheet", "embed"];

/** @type {(id: string) => HTMLElement | null} */
const container = (id) => document.getElementById(`view-${id === "embed" ? "lesson" : id}`);

/** @type {() => string} */
const chosenView = () => {
  const query = new URLSearchParams(place.query);
  const named = query.get("view") ?? "";
  if (MODES.includes(named)) return named;
  const holder = document.getElementById(place.hash.slice(1))?.closest(".view");
  if (holder) return holder.id.replace("view-", "");
  if (container(named)) return named;
  if (query.get("problem")) return "practice";
  return query.get("data") || query.get("method") ? "methods" : "lesson";
};

/** @type {Map<HTMLElement, Promise<void>>} */
const mounted = new Map();

/** @type {(view: HTMLElement) => Promise<void>} */
const mount = async (view) => {
  const module = await loadModule(isOneFile ? "all" : (view.dataset.module ?? ""));
  module.mount(view);
  // A figure marks itself while the result that its link names is still being computed.
  do await new Promise((done) => setTimeout(done, view.querySelector("[data-loading]") ? 20 : 0));
  while (view.querySelector("[data-loading]"));
};

/** @type {(id: string) => Promise<void>} */
const bringToLife = async (id) => {
  const view = /** @type {HTMLElement} */ (container(id));
  const isCurrent = () => root.dataset.view === id;
  const report = () => isCurrent() && root.setAttribute("data-failed", "");
  const stalled = setTimeout(report, STALLED_MS);
  root.removeAttribute("data-ready");
  root.removeAttribute("data-failed");
  if (!mounted.has(view)) mounted.set(view, mount(view));
  try {
    await mounted.get(view);
    if (!isCurrent()) return;
    root.removeAttribute("data-failed");
    root.setAttribute("data-ready", "");
  } catch (cause) {
    console.info(cause);
    report();
  } finally {
    clearTimeout(stalled);
  }
};

const languageLinks = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[hreflang]"));

const showView = () => {
  for (const link of languageLinks) {
    link.search = place.query;
    link.hash = place.hash;
  }
  const id = chosenView();
  if (id === root.dataset.view) return;
  root.dataset.view = id;
  for (const link of document.querySelectorAll("header nav a")) {
    if (link.getAttribute("href")?.endsWith(`#view-${id}`)) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  bringToLife(id);
};

/** Offers the first of the browser's languages that the site has, unless this page is in it already. */
const offerLanguage = () => {
  const offers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".language-offer")]);
  const preferred = navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((code) => code === root.lang || offers.some((offer) => offer.lang === code));
  const offer = offers.find(({ lang }) => lang === preferred);
  // A reader who comes from another page of the site has chosen this language.
  if (!offer || document.referrer.startsWith(location.origin)) return;
  offer.hidden = false;
  offer.querySelector("button")?.addEventListener("click", () => offer.remove());
};

/** Opens every disclosure for as long as the page is being printed. */
const printDisclosuresOpen = () => {
  addEventListener("beforeprint", () => {
    const closed = document.querySelectorAll(":is(section, .concept) > details:not([open])");
    for (const details of closed) details.setAttribute("open", "");
    const restore = () => {
      for (const details of closed) details.removeAttribute("open");
    };
    addEventListener("afterprint", restore, { once: true });
  });
};

// The oldest browsers that are supported are the first to have both of these.
root.toggleAttribute(
  "data-outdated",
  !(window.DecompressionStream && CSS.supports("color: color-mix(in srgb, red, red)")),
);
document.getElementById("retry")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
offerLanguage();
addEventListener("addresschange", showView);
showView();
// The browser could not scroll to a fragment while its view was hidden.
if (scrollY === 0) document.getElementById(place.hash.slice(1))?.scrollIntoView();
printDisclosuresOpen();
