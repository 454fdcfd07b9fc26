import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { compress } from "lzma1";
import { WASM_TARGET } from "./setup.js";
import { root, run, say } from "./shell.js";
import { optimise, shortenNames, trapOnPanic } from "./shrink.js";

export const generated = join(root, "www/generated");

/** Exports that the page never calls, and so need not carry. */
const API_ONLY = /^(outcome$|army_|queue_|\w+job_run$|contestant_(battle|command|copy|backpack|\w+Item|to))/;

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
  const hash = createHash("sha256");
  for (const input of [compiled, new URL(import.meta.url), new URL("shrink.js", import.meta.url)]) {
    hash.update(readFileSync(input));
  }
  const [digest, stamp] = [hash.digest("hex"), join(generated, "stamp")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Optimising the wasm…");
  const bindings = ["--target", "web", "--omit-default-module-path", "--out-name", "wasm", "--out-dir", generated];
  run("wasm-bindgen", [compiled, ...bindings]);
  const bound = join(generated, "wasm_bg.wasm");
  trapOnPanic(bound);
  const exports = [...shortenNames(bound, join(generated, "wasm.js"))];
  const apiOnly = exports.filter(([name]) => API_ONLY.test(name)).map(([, short]) => short);
  for (const [name, unusedExports] of Object.entries({ api: [], page: apiOnly })) {
    const optimised = join(generated, `${name}.wasm`);
    optimise(bound, optimised, unusedExports);
    // Packed before it is inlined, since base64 of raw wasm gzips badly. LZMA saves a sixth over deflate.
    writeFileSync(join(generated, `${name}.lzma`), compress(readFileSync(optimised), 7));
  }
  writeFileSync(stamp, digest);
}
