/** Declared by the wasm-bindgen glue. The methods exist in workers only. */
declare const wasm_bindgen: {
  (options: { module_or_path: string | Response | Promise<ArrayBuffer> }): Promise<unknown>;
  receive(request: Uint8Array, files: File[]): void;
  /** Does one step of the latest request; true while more remain. */
  work(send: (reply: Uint8Array) => void): boolean | Promise<boolean>;
};

/** The wasm of a module that loads on first use: its address, or its bytes in the one-file edition. */
declare const WASM: string | Promise<ArrayBuffer>;

interface Window {
  /** Settles once Part 2 is live. */
  partTwo: Promise<unknown>;
  packed: { font: string; wasm: Promise<ArrayBuffer> };
}
