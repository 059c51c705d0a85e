// What scripts/lib/write-service-worker.sh puts in front of the service worker.
declare const BUILD: string;
declare const FILES: Record<string, string>;

// What parts.js offers to the wasm module.
declare var pondhopParts: object;
