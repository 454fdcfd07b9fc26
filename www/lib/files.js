import { html } from "lit";
import { decoderFor } from "./decoder.js";

/** @param {string} name @param {BlobPart[]} parts */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @param {string} name @param {unknown} document */
export const downloadJson = (name, document) => download(name, [JSON.stringify(document, null, 2), "\n"]);

/** @param {Blob} file @param {number} start @param {number} length */
export const bytesOf = async (file, start, length) =>
  new Uint8Array(await file.slice(start, start + length).arrayBuffer());

/** A document's text. No more is read than the engine needs to see that it is too large. @param {Blob} file */
export async function readDocument(file) {
  const bytes = await bytesOf(file, 0, 4 << 20);
  return decoderFor(bytes).decode(bytes);
}

/** A button that picks a file. @param {string} label @param {(file: File) => void} take */
export function filePicker(label, take) {
  const pick = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const [file] = target.files ?? [];
    if (file) take(file);
    // So that the same file can be picked again once it is mended.
    target.value = "";
  };
  return html`<label class="button">${label}<input class="unseen" type="file" @change=${pick}></label>`;
}
