// Links and markup that carry a battle. Names travel inside the code, or escaped, so they stay text.
import template from "../../index.html";

/** @typedef {{ s: string, view?: string, step?: number, autoplay?: boolean }} Opening What a link or an element opens on. */

/** This script's own address, unless it is inline. */
export const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** @param {string} text */
const escaped = (text) => text.replace(/[^\w .,:/#=?%~-]/gu, (character) => `&#${character.codePointAt(0)};`);

/** @param {Opening} opening @returns {[string, string][]} */
const settings = ({ s, view, step, autoplay }) =>
  Object.entries({ s, view, step, autoplay: autoplay && 1 }).flatMap(([name, value]) =>
    value ? [[name, `${value}`]] : [],
  );

/** @param {Opening} opening */
const attributes = (opening) =>
  settings(opening)
    .map(([name, value]) => (name === "autoplay" ? ` ${name}` : ` ${name === "s" ? "scenario" : name}="${value}"`))
    .join("");

/** @param {string} page @param {Opening} opening */
export const link = (page, opening) => `${page.split("#")[0]}#${new URLSearchParams(settings(opening))}`;

/** @param {string} page @param {Opening} opening @param {string} title */
export const iframeSnippet = (page, opening, title) =>
  `<iframe src="${escaped(link(page, opening))}" title="${escaped(title)}" width="100%" height="${opening.view === "replay" ? 760 : 900}" allow="clipboard-write" style="border:0"></iframe>`;

/** @param {string} script @param {Opening} opening */
export const scriptSnippet = (script, opening) =>
  `<script src="${escaped(script)}"></script>\n<muster-game${attributes(opening)}>Muster needs JavaScript to show this battle.</muster-game>`;

/** The whole game in one file. It copies this very script, since nothing may be fetched. @param {Opening} opening @param {string} title */
export const standalonePage = (opening, title) =>
  template
    .replace(/<title>.*?</, () => `<title>${escaped(title)}<`)
    .replace("<muster-game page", (tag) => tag + attributes(opening))
    .replace(/ src="muster.js">/, () => `>(${musterBundle})();`);
