// Makes wasm-bindgen's output small, since the page carries it inline.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { ask, fail, root, runPackage } from "./shell.js";

const WASM_OPT = "binaryen/bin/wasm-opt";
const PANICS = /^(core|std|alloc)\b.*(::panicking::panic|_fail$|_failed$|::handle_error$|::capacity_overflow$)/;

/** A panic traps without a word, so the code that words it and the source paths that it names can go. @param {string} file */
export function trapOnPanic(file) {
  // The package's types leave these out.
  const { getName, setBody } = /** @type {any} */ (binaryen).Function;
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const item = module.getFunctionByIndex(index);
    if (PANICS.test(getName(item))) setBody(item, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  const blank = (/** @type {string} */ path) => "\0".repeat(path.length);
  const bytes = Buffer.from(module.emitBinary()).toString("latin1");
  writeFileSync(file, bytes.replace(/(?<=\0)[\w/\\.-]+\.rs\0/g, blank), "latin1");
}

/**
 * Shortens the names that the wasm and its glue know each other by.
 * @param {string} file @param {string} glueFile @returns {Map<string, string>} the short name of each export
 */
export function shortenNames(file, glueFile) {
  const options = [file, "-g", "--minify-imports-and-exports-and-modules", "-o", file];
  const printed = ask(process.execPath, join(root, "node_modules", WASM_OPT), ...options) ?? fail("wasm-opt failed.");
  /** @type {{ imports: [module: string, name: string, short: string][], exports: [name: string, short: string][] }} */
  const renamed = JSON.parse(printed);
  const [imports, exports] = [
    new Map(renamed.imports.map(([, name, short]) => [name, short])),
    new Map(renamed.exports),
  ];
  const glue = readFileSync(glueFile, "utf8")
    .replace('"./wasm_bg.js":', "a:")
    .replace(/\b__wb\w+(?=: function)/g, (name) => imports.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exports.get(name) ?? name);
  writeFileSync(glueFile, glue);
  return exports;
}

/** @param {string} input @param {string} output @param {string[]} unusedExports */
export function optimise(input, output, unusedExports) {
  const removals = unusedExports.map((name) => `--remove-exports=${name}`);
  // Functions of like names are alike, and pack better side by side.
  const passes = ["-Oz", "--one-caller-inline-max-function-size=30", "--reorder-functions-by-name"];
  runPackage(WASM_OPT, [input, ...removals, ...passes, "--strip-producers", "-o", output]);
}
