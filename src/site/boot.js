// Runs in <head>: picks the view before the first paint, and starts the wasm.
{
  const root = document.documentElement;
  const view = new URLSearchParams(location.search).get("view") ?? "";
  root.dataset.view = ["present", "embed", "worksheet"].includes(view) ? view : "lesson";

  const isOneFile = root.dataset.edition === "one-file";
  // A file on disk or a sandboxed frame may load scripts, but not fetch wasm or fonts.
  const isPacked = isOneFile || window.origin === "null" || location.protocol === "file:";
  root.classList.toggle("packed", isPacked);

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
    await wasm_bindgen({ module_or_path: response ?? window.packed.wasm });
  };

  start().catch(() => {
    root.dataset.failed = "";
    if (root.dataset.view !== "embed") root.dataset.view = "lesson";
  });
}
