// Runs in <head>: picks the view before the first paint, and starts the wasm.
{
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  const view = query.get("view") ?? "";
  root.dataset.view = ["present", "embed", "worksheet"].includes(view) ? view : "lesson";

  const isOneFile = root.dataset.edition === "one-file";
  // A file on disk or a sandboxed frame may load scripts, but not fetch wasm or fonts.
  const isPacked = isOneFile || window.origin === "null" || location.protocol === "file:";
  root.classList.toggle("packed", isPacked);

  // Only a plain visit starts at the top; a link or a reload needs the whole page to find its place in.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate" && !location.search && !location.hash) {
    const showAll = () => root.classList.remove("first-screen");
    root.classList.add("first-screen");
    // The very first paint can be a blank one.
    const hasText = () => performance.getEntriesByName("first-contentful-paint").length > 0;
    new PerformanceObserver(() => hasText() && showAll()).observe({ type: "paint" });
    addEventListener("load", () => setTimeout(showAll, 100));
  }

  /** @type {(src: string) => Promise<unknown>} */
  const load = (src) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });

  const start = async () => {
    const [response] = await Promise.all([
      isPacked ? undefined : fetch("page_bg.wasm?v=%VERSION%"),
      isOneFile || load(`${isPacked ? "packed" : "page"}.js?v=%VERSION%`),
      new Promise((done) => document.addEventListener("DOMContentLoaded", done)),
    ]);
    if (isPacked) document.fonts.add(new FontFace("Packed Math", `url(data:font/woff2;base64,${window.packed.font})`));
    root.classList.remove("first-screen");
    await wasm_bindgen({ module_or_path: response ?? window.packed.wasm });
    awaitPartTwo();
  };

  const awaitPartTwo = () => {
    const figures = document.querySelectorAll("#algorithms, #your-data");
    const { dataset, text } = /** @type {HTMLScriptElement} */ (document.getElementById("part-two"));
    const fetchAndRun = async () => {
      if (dataset.src) await load(dataset.src);
      else document.head.append(Object.assign(document.createElement("script"), { text }));
      await window.partTwo;
    };
    const report = () => {
      for (const section of figures) {
        const textContent = "This figure failed to load. Reload the page to try again.";
        section
          .querySelector("figcaption")
          ?.after(Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent }));
      }
      dispatchEvent(new CustomEvent("ari-lab-algorithm"));
    };
    let hasBegun = false;
    const begin = () => {
      if (!hasBegun) fetchAndRun().catch(report);
      hasBegun = true;
    };
    const nearing = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && begin(), {
      rootMargin: "100%",
    });
    for (const section of figures) {
      nearing.observe(section);
      for (const name of ["focusin", "input", "change"]) section.addEventListener(name, begin);
      section.addEventListener("click", ({ target }) =>
        /** @type {Element} */ (target).setAttribute("data-pressed", ""),
      );
    }
    // A file dropped anywhere in the section counts as chosen. The browser would leave the page for it.
    for (const name of ["dragover", "drop"]) {
      figures[1].addEventListener(name, (event) => {
        const dragged = /** @type {DragEvent} */ (event).dataTransfer;
        if (!dragged?.types.includes("Files")) return;
        event.preventDefault();
        if (name !== "drop") return;
        const picker = /** @type {HTMLInputElement} */ (document.getElementById("label-files"));
        picker.files = dragged.files;
        picker.dispatchEvent(new Event("change", { bubbles: true }));
      });
    }
    if (query.get("data") || query.get("method")) begin();
  };

  start().catch((cause) => {
    console.info(cause);
    root.dataset.failed = "";
    if (root.dataset.view !== "embed") root.dataset.view = "lesson";
  });
}
