import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import binaryen from "binaryen";
import { compress } from "lzma1";
import { WASM_TARGET } from "./setup.js";
import { root, run, runPackage, say } from "./shell.js";

export const generated = join(root, "www/generated");

/** Exports that the page never calls, and so need not carry. */
const API_ONLY = [
  "outcome",
  "army_*",
  "queue_*",
  "*job_run",
  ...["battle", "command", "copy", "backpack", "*Item", "to*"].map((method) => `contestant_${method}`),
];

const PANICS = /^(core|std|alloc)\b.*(::panicking::panic|_fail$|_failed$|::handle_error$|::capacity_overflow$)/;

/** A panic traps without a word, so trapping at once lets the code that words its message go. @param {string} file */
function trapOnPanic(file) {
  // The package's types leave these out.
  const { getName, setBody } = /** @type {any} */ (binaryen).Function;
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const item = module.getFunctionByIndex(index);
    if (PANICS.test(getName(item))) setBody(item, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  writeFileSync(file, module.emitBinary());
}

/** Compiles the engine into `www/generated`: `wasm.js` with its types, and a packed wasm for the API and for the page. */
export function buildWasm() {
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  // Panic messages hold source paths, which should not name the builder's home.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Inlining only what asks for it saves 7 kB; the hot paths ask.
  const flags = JSON.stringify([`--remap-path-prefix=${cargoHome}=cargo`, "-Cllvm-args=-inline-threshold=5"]);
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", "wasm"];
  run("cargo", ["rustc", "--locked", ...library, "--target-dir", target, "--config", `build.rustflags=${flags}`]);

  const compiled = join(target, WASM_TARGET, "wasm/muster.wasm");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const [digest, stamp] = [hash.digest("hex"), join(generated, "stamp")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Optimising the wasm…");
  const bindings = ["--target", "web", "--omit-default-module-path", "--out-name", "wasm", "--out-dir", generated];
  run("wasm-bindgen", [compiled, ...bindings]);
  const bound = join(generated, "wasm_bg.wasm");
  trapOnPanic(bound);
  const [api, page] = ["optimised.wasm", "page.wasm"].map((name) => join(generated, name));
  // Functions of like names are alike, and pack better side by side.
  const passes = [
    "-Oz",
    "--one-caller-inline-max-function-size=30",
    "--reorder-functions-by-name",
    "--strip-producers",
  ];
  const optimise = (/** @type {string} */ output, /** @type {string[]} */ ...first) =>
    runPackage("binaryen/bin/wasm-opt", [bound, ...first, ...passes, "-o", output]);
  optimise(api);
  optimise(page, ...API_ONLY.map((name) => `--remove-exports=${name}`));
  // Packed before it is inlined, since base64 of raw wasm gzips badly. LZMA saves a sixth over deflate.
  writeFileSync(join(generated, "api.lzma"), compress(readFileSync(api), 6));
  writeFileSync(join(generated, "page.lzma"), compress(readFileSync(page), 7));
  writeFileSync(stamp, digest);
}
