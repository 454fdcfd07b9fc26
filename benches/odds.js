// Codémon odds in wasm against `baseline/codemon.cpp`.
import { battleInput, dice, many, randomBattle } from "./lib/inputs.js";
import { inTurn, perSecond, rate } from "./lib/measure.js";
import { baselineProgram, loadApi, report } from "./lib/programs.js";

const SCENARIOS = 20;
const BATTLES = 100_000;
/** @type {[string, import("./lib/inputs.js").Span][]} */
const SIZES = [
  ["2 to 10", [2, 10]],
  ["2", [2, 2]],
  ["10", [10, 10]],
];

/** @param {number} seed */
export async function benchOdds(seed) {
  const [{ odds }, below] = [await loadApi(), dice(seed)];
  const rows = [];
  for (const [label, size] of SIZES) {
    const scenarios = many(SCENARIOS, () => randomBattle(below, size));
    let share = 0;
    const playAll = () => {
      const wins = scenarios.map((scenario) => odds(scenario, { battles: BATTLES, seed }).wins[0]);
      share = wins.reduce((sum, one) => sum + one) / SCENARIOS / BATTLES;
      return SCENARIOS * BATTLES;
    };
    const baseline = (/** @type {string} */ mode) => () => {
      const theirs = report(baselineProgram("codemon"), [mode], scenarios.map(battleInput));
      if (Math.abs(theirs.firstSideWins - share) > 0.01)
        throw new Error(`we win ${share}, not ${theirs.firstSideWins}`);
      return theirs.perSecond;
    };
    const [ours, tuned, plain] = await inTurn([() => perSecond(playAll), baseline("bench-tuned"), baseline("bench")]);
    rows.push(
      rate(`Odds, ${label} a side, against bench-tuned`, ours, tuned, "battles/s", 2),
      rate(`Odds, ${label} a side, against bench`, ours, plain, "battles/s"),
    );
  }
  return rows;
}
