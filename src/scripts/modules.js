// Loads a view's wasm module and messages on first use. This, address.js and page.js make up boot.js.

const root = document.documentElement;
const assets = root.dataset.assets ?? "";
const isOneFile = root.dataset.edition === "one-file";
// A file on disk or a sandboxed frame may load scripts, but may not fetch wasm or fonts.
const isPacked = isOneFile || window.origin === "null" || location.protocol === "file:";

/**
 * The value that a script leaves under `name`. A script that is empty or cut short leaves none.
 * @type {(name: string, script: string) => Promise<any>}
 */
const loadValue = async (name, script) => {
  if (!window.ariLabFiles?.[name]) {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: assets + script, onload, onerror }));
    });
  }
  const value = window.ariLabFiles?.[name];
  if (!value) throw new Error(`${script} is incomplete`);
  return value;
};

/** @type {(name: string) => Promise<Module>} */
const startModule = async (name) => {
  const catalogue = `${name}.${root.dataset.language}`;
  const [module, messages, response] = await Promise.all([
    loadValue(name, isPacked ? `${name}.packed.js` : `${name}.js`),
    loadValue(catalogue, `${catalogue}.js`),
    isPacked ? undefined : fetch(`${assets}${name}.wasm`),
  ]);
  await module({ module_or_path: response ?? window.ariLabFiles?.[`${name}.wasm`] });
  module.installMessages(root.lang, messages);
  return module;
};

/** @type {Map<string, Promise<Module>>} */
const modules = new Map();

/** @type {(name: string) => Promise<Module>} */
// biome-ignore lint/correctness/noUnusedVariables: page.js uses it, in the same script.
const loadModule = (name) => {
  const module = modules.get(name) ?? startModule(name);
  modules.set(name, module);
  return module;
};

if (isPacked) {
  root.classList.add("packed");
  loadValue("font", "font.packed.js")
    .then((font) => document.fonts.add(new FontFace("Packed Math", `url(data:font/woff2;base64,${font})`)))
    .catch(console.info);
}
