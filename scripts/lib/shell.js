import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tools live outside the clone, so that they are fetched once. */
export const toolCache =
  process.env.MUSTER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "muster");

/** Logs to stderr, since `npm pack --json` shares stdout with the build. @param {string} line */
export const say = (line) => console.error(line);

/** @param {string} line @returns {never} */
export function fail(line) {
  say(line);
  process.exit(1);
}

/**
 * A command's output, or null if it is missing or fails.
 * @param {string} command @param {string[]} args
 */
export function ask(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : null;
}

/**
 * Runs a command in view. Returns whether it succeeded.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export const attempt = (command, args, options) =>
  spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;

/** @type {(...call: Parameters<typeof attempt>) => void} */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * Runs a Node program from `node_modules`, without the shims that differ between systems.
 * @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export const runPackage = (program, args, options) =>
  run(process.execPath, [join(root, "node_modules", program), ...args], options);
