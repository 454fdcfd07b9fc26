// The solver in wasm against `baseline/puzzle.cpp`, which tries every army.
import { armyInput, dice, many, randomWar } from "./lib/inputs.js";
import { cost } from "./lib/measure.js";
import { baselineProgram, loadApi, report } from "./lib/programs.js";

const PRICES = { peasant: 1, warrior: 3, wizard: 3, darklord: 7, food: 2, scroll: 2 };
const SIZES = [
  { count: 40, budget: 19 },
  { count: 12, budget: 23 },
];

/** Each row is the total time of a set of puzzles. @param {number} seed */
export async function benchSolver(seed) {
  const [{ solve }, below] = [await loadApi(), dice(seed)];
  return SIZES.map(({ count, budget }) => {
    const puzzles = many(count, () => {
      const [enemy] = randomWar(below, [2, 6], 3).sides;
      return { enemy, budget: budget + below(3), maxUpgrades: 2, prices: PRICES };
    });
    let [ours, baseline] = [0, 0];
    for (const puzzle of puzzles) {
      const start = performance.now();
      const found = solve(puzzle)?.cost ?? null;
      ours += performance.now() - start;
      const input = [puzzle.budget, puzzle.maxUpgrades, ...Object.values(PRICES), armyInput(puzzle.enemy)];
      const theirs = report(baselineProgram("puzzle"), [], input.map(String));
      baseline += theirs.seconds * 1000;
      if (found !== theirs.cost) throw new Error(`cost ${found} is not ${theirs.cost}: ${JSON.stringify(puzzle)}`);
    }
    return cost(`Solver, ${count} puzzles with budgets ${budget} to ${budget + 2}`, ours, baseline, "ms", 10);
  });
}
