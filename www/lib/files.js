import { html } from "lit";

/** @param {string} name @param {BlobPart[]} parts */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** @param {string} name @param {unknown} document */
export const downloadJson = (name, document) => download(name, [JSON.stringify(document, null, 2), "\n"]);

const UTF_16_MARKS = new Map([
  [0xfffe, "utf-16le"],
  [0xfeff, "utf-16be"],
]);

/** The byte-order mark chooses the encoding: PowerShell and Notepad write UTF-16. @param {Blob} file */
export async function decoderFor(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const encoding = UTF_16_MARKS.get(first * 256 + second);
  // The engine sees the mark itself, so that a strict check can object to it.
  return new TextDecoder(encoding, { ignoreBOM: true });
}

/** A document's text. No more is read than the engine needs to see that it is too large. @param {Blob} file */
export async function readDocument(file) {
  return (await decoderFor(file)).decode(await file.slice(0, 4 << 20).arrayBuffer());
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
