// What a game opens on, and what it says when it cannot start.
import { decode, readPuzzle, readScenario } from "./generated/wasm.js";
import { messageOf } from "./lib/text.js";

/** @import { Puzzle, Scenario } from "./generated/wasm.js" */

/**
 * Throws the engine's refusal.
 * @param {string | object | null} given a link's code, JSON or an object
 * @param {boolean} fromAddress whether a blank one is a link that was cut short, not an attribute left empty
 * @returns {{ scenario?: Scenario, puzzle?: Puzzle }}
 */
export function readGiven(given, fromAddress) {
  const text = typeof given === "string" || !given ? given : JSON.stringify(given);
  if (typeof text !== "string" || !(text.trim() || fromAddress)) return {};
  const json = /^\s*[{[]/.test(text) ? text : JSON.stringify(decode(text));
  return /[{,]\s*"enemy"\s*:/.test(json) ? { puzzle: readPuzzle(json) } : { scenario: readScenario(json) };
}

/** @param {unknown} error */
export function whyNoEngine(error) {
  if (typeof WebAssembly === "undefined")
    return "Muster needs WebAssembly, which this browser lacks or has turned off.";
  if (/security|CSP|unsafe-eval/i.test(messageOf(error))) {
    return "This site's Content Security Policy blocks WebAssembly. Its owner can add 'wasm-unsafe-eval' to script-src, or embed Muster in an iframe.";
  }
  return `Muster could not start; try a current browser. (${messageOf(error)})`;
}
