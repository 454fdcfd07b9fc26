import { Decoder } from "lzma1/decoder";
import { InputBuffer, OutputBuffer } from "lzma1/streams";
import instantiate from "./generated/wasm.js";
import packed from "./generated/wasm.lzma";

/** @type {Promise<void> | undefined} */
let loading;
let loaded = false;

/** Loads the engine, once however often it is called. @returns {Promise<void>} */
export function init() {
  loading ??= (async () => {
    const unpacked = new OutputBuffer();
    new Decoder().decompress(new InputBuffer(packed), unpacked);
    await instantiate({ module_or_path: unpacked.toArray() });
    loaded = true;
  })();
  return loading;
}

export function requireEngine() {
  if (!loaded) throw new Error('the engine is not loaded yet; call "await init()" first');
}

/**
 * Lends an engine object to `use`, and frees it afterwards.
 * @template {{ free(): void }} Handle
 * @template Result
 * @param {Handle} handle @param {(handle: Handle) => Result} use
 */
export function borrow(handle, use) {
  try {
    return use(handle);
  } finally {
    handle.free();
  }
}
