/** Declared by the wasm-bindgen glue. The methods exist in workers only. */
declare const wasm_bindgen: {
  (options: { module_or_path: string | Response | Uint8Array }): Promise<unknown>;
  receive(request: Uint8Array, files: File[]): void;
  /** Does one step of the latest request; true while more remain. */
  work(send: (reply: Uint8Array) => void): boolean;
};

/** A worker's wasm: its address, or its bytes in the one-file edition. */
declare const WASM: string | Uint8Array;

interface Window {
  packed: { font: string; wasm: Uint8Array };
}
