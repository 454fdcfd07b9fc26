const UTF_16_MARKS = new Map([
  [0xfffe, "utf-16le"],
  [0xfeff, "utf-16be"],
]);

/**
 * The byte-order mark chooses the encoding, since PowerShell and Notepad write UTF-16.
 * The mark stays in the text, where only a strict check minds it.
 * @param {Uint8Array} start the first two bytes or more
 */
export const decoderFor = ([first, second]) =>
  new TextDecoder(UTF_16_MARKS.get(first * 256 + second), { ignoreBOM: true });
