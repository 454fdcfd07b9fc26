import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.js";
import { buildWasm } from "./wasm.js";

export const dist = join(root, "dist");

export async function buildDist() {
  buildWasm();
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  await build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    loader: { ".gz": "binary" },
    target: "es2022",
    entryPoints: ["www/api.js"],
    format: "esm",
    outfile: "dist/api.js",
  });
}
