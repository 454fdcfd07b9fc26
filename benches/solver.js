// The solver in wasm against `baseline/puzzle.cpp`, which tries every army.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/lib/shell.js";

/** @import { Puzzle } from "../www/api.js" */

const CLASSES = /** @type {const} */ (["peasant", "warrior", "wizard", "darklord"]);
const PRICES = { peasant: 1, warrior: 3, wizard: 3, darklord: 7, food: 2, scroll: 2 };
const SIZES = [
  { name: "Solver, 40 puzzles with budgets 19 to 21", count: 40, budget: 19 },
  { name: "Solver, 12 puzzles with budgets 23 to 25", count: 12, budget: 23 },
];

/** @param {(faces: number) => number} below @param {number} budget @returns {Puzzle} */
function randomPuzzle(below, budget) {
  const soldier = () => ({ class: CLASSES[below(4)], food: below(4), scrolls: below(4) });
  const soldiers = Array.from({ length: 2 + below(5) }, soldier);
  return { enemy: { name: "Enemy", soldiers }, budget: budget + below(3), maxUpgrades: 2, prices: PRICES };
}

/** @param {Puzzle} puzzle */
function baselineInput({ budget, maxUpgrades, prices, enemy }) {
  const soldiers = enemy.soldiers.map((soldier) => `${soldier.class} x ${soldier.food} ${soldier.scrolls}`);
  return [budget, maxUpgrades, ...Object.values(prices), enemy.name, soldiers.length, ...soldiers].join("\n");
}

/** Each row is the total time of a set of puzzles. @param {number} seed */
export async function benchSolver(seed) {
  const program = join(root, "target/bench/puzzle");
  mkdirSync(join(root, "target/bench"), { recursive: true });
  execFileSync("c++", ["-std=c++17", "-O3", "-o", program, join(root, "benches/baseline/puzzle.cpp")]);
  /** @type {typeof import("../www/api.js")} */
  const { init, solve } = await import(pathToFileURL(join(root, "dist/api.js")).href);
  await init();
  let state = seed;
  const below = (/** @type {number} */ faces) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * faces);
  };
  return SIZES.map(({ name, count, budget }) => {
    let [ours, baseline] = [0, 0];
    for (let index = 0; index < count; index++) {
      const puzzle = randomPuzzle(below, budget);
      const start = performance.now();
      const cost = solve(puzzle)?.cost ?? null;
      ours += performance.now() - start;
      const expected = JSON.parse(execFileSync(program, { input: baselineInput(puzzle), encoding: "utf8" }));
      baseline += expected.seconds * 1000;
      if (cost !== expected.cost) throw new Error(`cost ${cost} is not ${expected.cost}: ${JSON.stringify(puzzle)}`);
    }
    return { name, ours, baseline, unit: "ms", ratio: baseline / ours, target: 10 };
  });
}
