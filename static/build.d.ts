// What scripts/lib/write-service-worker.sh puts in front of the service worker.
declare const BUILD: string;
declare const FILES: Record<string, string>;

// What parts.js offers. Only the wasm module uses the rest of it.
declare var pondhopParts: { fetch(part: string): Promise<unknown>; [other: string]: unknown };
