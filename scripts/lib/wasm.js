import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "./setup.js";
import { root, run, runPackage, say } from "./shell.js";

export const generated = join(root, "www/generated");

/** Compiles the engine into `www/generated`: `wasm.js` with its types, and `wasm.gz`. */
export function buildWasm() {
  const target = join(root, "target");
  // Panic messages hold source paths, which should not name the builder's home.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = JSON.stringify([`--remap-path-prefix=${cargoHome}=cargo`]);
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", "wasm"];
  run("cargo", ["rustc", "--locked", ...library, "--target-dir", target, "--config", `build.rustflags=${flags}`]);

  const compiled = join(target, WASM_TARGET, "wasm/muster.wasm");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(import.meta.filename));
  const [digest, stamp] = [hash.digest("hex"), join(generated, "stamp")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  say("Optimising the wasm…");
  const bindings = ["--target", "web", "--omit-default-module-path", "--out-name", "wasm", "--out-dir", generated];
  run("wasm-bindgen", [compiled, ...bindings]);
  const [plain, optimised] = [join(generated, "wasm_bg.wasm"), join(generated, "optimised.wasm")];
  runPackage("binaryen/bin/wasm-opt", [plain, "-Os", "--strip-debug", "--strip-producers", "-o", optimised]);
  // Deflated before it is inlined: base64 of raw wasm gzips far worse.
  writeFileSync(join(generated, "wasm.gz"), gzipSync(readFileSync(optimised), { level: 9 }));
  writeFileSync(stamp, digest);
}
