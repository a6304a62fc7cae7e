// Follows each worker's wasm-bindgen glue. It works in small steps, so that a newer request can cut in.
const loaded = wasm_bindgen({ module_or_path: WASM });
const { port1: nextStep, port2: steps } = new MessageChannel();
let ticket = 0;
let isWorking = false;

steps.onmessage = () => {
  isWorking = wasm_bindgen.work((reply) => postMessage([ticket, reply]));
  if (isWorking) nextStep.postMessage(0);
};

/** @param {MessageEvent<[number, Uint8Array, File[]]>} event */
self.onmessage = ({ data: [newTicket, request, files] }) => {
  loaded
    .then(() => {
      ticket = newTicket;
      wasm_bindgen.receive(request, files);
      if (!isWorking) nextStep.postMessage(0);
      isWorking = true;
    })
    .catch(reportError);
};
