// Follows each worker's wasm-bindgen glue. It works in small steps, so that a newer request can cut in.
const loaded = wasm_bindgen({ module_or_path: WASM });
const { port1: nextStep, port2: steps } = new MessageChannel();
let ticket = 0;
let isWorking = true;

const step = async () => {
  const own = ticket;
  const hasMore = await wasm_bindgen.work((reply) => postMessage([own, reply]));
  isWorking = hasMore || own !== ticket;
  if (isWorking) nextStep.postMessage(0);
};
steps.onmessage = () => step().catch(reportError);
// A worker may use the wait for its first request. One that is already waiting goes first.
loaded.then(() => nextStep.postMessage(0), reportError);

/** @param {MessageEvent<[number, Uint8Array, File[]]>} event */
self.onmessage = ({ data: [newTicket, request, files] }) => {
  loaded
    .then(async () => {
      ticket = newTicket;
      wasm_bindgen.receive(request, files);
      if (isWorking) return;
      isWorking = true;
      await step();
    })
    .catch(reportError);
};
