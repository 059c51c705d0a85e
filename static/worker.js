// Runs the page's own wasm module as a worker. The first message brings the compiled module and
// the address of its loader; from then on the module listens for itself.

/** @param {MessageEvent<[string, WebAssembly.Module]>} message */
self.onmessage = async ({ data: [loader, module] }) => {
  try {
    const { default: start } = await import(loader);
    await start({ module_or_path: module });
  } catch {
    self.postMessage(null);
  }
};
