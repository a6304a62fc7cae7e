/** A view's wasm-bindgen glue, with the exports of src/start.rs. */
interface Module {
  (options: { module_or_path: unknown }): Promise<unknown>;
  installMessages(language: string, source: string): void;
  mount(view: HTMLElement): void;
}

/** A worker's wasm-bindgen glue. */
declare const wasm_bindgen: {
  (options: { module_or_path: string | Promise<ArrayBuffer> }): Promise<unknown>;
  receive(request: Uint8Array, attachments: unknown[]): void;
  /** Does one step of the latest request, and returns true while more remain. */
  work(send: (reply: Uint8Array) => void): boolean | Promise<boolean>;
};

/** A worker's wasm: its address, or its bytes in the one-file edition. */
declare const WASM: string | Promise<ArrayBuffer>;

interface Window {
  /** What the scripts that have loaded so far have left: modules, messages, and packed wasm. */
  ariLabFiles?: Record<string, unknown>;
  ariLabAddress: {
    query(): string;
    start(): string;
    replace(query: string, start: string): void;
    push(query: string, fragment: string, start: string): void;
  };
}
