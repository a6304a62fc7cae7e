// Follows each worker's wasm-bindgen glue. It works in small steps, so that a newer request can cut in.
// src/worker.rs is its other end.

const loaded = wasm_bindgen({ module_or_path: WASM });
const { port1: nextStep, port2: steps } = new MessageChannel();
let ticket = 0;
let isWorking = false;

const step = async () => {
  const answering = ticket;
  const hasMore = await wasm_bindgen.work((reply) => postMessage([answering, reply]));
  isWorking = hasMore || answering !== ticket;
  if (isWorking) nextStep.postMessage(0);
};
steps.onmessage = () => step().catch(reportError);
// An empty message tells the page that the worker has arrived whole.
loaded.then(() => postMessage([]), reportError);

/** @param {MessageEvent<[number, Uint8Array, unknown[]]>} event */
self.onmessage = ({ data: [newTicket, request, attachments] }) => {
  loaded
    .then(async () => {
      ticket = newTicket;
      wasm_bindgen.receive(request, attachments);
      if (isWorking) return;
      isWorking = true;
      await step();
    })
    .catch(reportError);
};
