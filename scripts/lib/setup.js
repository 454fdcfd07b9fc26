// Runs before any npm package is installed, so it imports Node's own modules only.
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, fail, root, run, say, toolCache } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const RUSTUP_TIMEOUT_MS = 180_000;

/** Installs what a build needs, and puts it on this process's PATH. */
export function setUp() {
  installPackages();
  findRust();
  findWasmBindgen();
}

/** @param {string} directory */
function putFirstOnPath(directory) {
  process.env.PATH = directory + delimiter + process.env.PATH;
}

/** @param {string} file */
const modified = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function installPackages() {
  // npm runs `prepare` right after it has installed them itself.
  const installed = existsSync(join(root, "node_modules/esbuild"));
  if (installed && process.env.npm_lifecycle_event === "prepare") return;
  if (installed && modified("node_modules/.package-lock.json") >= modified("package-lock.json")) return;
  say("Installing npm packages…");
  const args = ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"];
  run("npm", args, { shell: process.platform === "win32" });
}

function hasWasmTarget() {
  const libraries = ask("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  return libraries !== null && existsSync(libraries);
}

function findRust() {
  if (hasWasmTarget()) return;
  const prefix = join(toolCache, `rust-${CONDA_RUST}`);
  if (!existsSync(join(prefix, "bin/cargo")) && ask("micromamba", "--version")) {
    say(`Installing Rust ${CONDA_RUST} with its wasm target into ${prefix}…`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "--quiet", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  if (existsSync(join(prefix, "bin/cargo"))) putFirstOnPath(join(prefix, "bin"));
  else if (ask("rustup", "--version")) {
    attempt("rustup", ["target", "add", WASM_TARGET], { timeout: RUSTUP_TIMEOUT_MS });
  } else fail("Rust is missing: install it from https://rustup.rs and run this again.");
  if (!hasWasmTarget()) fail(`Rust's wasm target is missing: install it with "rustup target add ${WASM_TARGET}".`);
}

function findWasmBindgen() {
  const version = readFileSync(join(root, "Cargo.lock"), "utf8").match(/"wasm-bindgen"\s+version = "(.+)"/)?.[1];
  const prefix = join(toolCache, `wasm-bindgen-${version}`);
  putFirstOnPath(join(prefix, "bin"));
  if (ask("wasm-bindgen", "--version")?.split(" ")[1] === version) return;
  if (process.platform !== "win32" && !ask("cc", "--version")) {
    fail("A C compiler is missing, and Rust links with it: install build-essential or Xcode's command line tools.");
  }
  say(`Installing wasm-bindgen ${version} into ${prefix} (once, about two minutes)…`);
  const options = ["--quiet", "--locked", "--debug", "--bin", "wasm-bindgen", "--root", prefix];
  run("cargo", ["install", `wasm-bindgen-cli@${version}`, ...options]);
}
