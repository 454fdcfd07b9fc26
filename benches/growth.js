// Ten times the usual input. Each row's baseline is Muster itself on the usual input.
import { dice, many, randomBattle, randomWar } from "./lib/inputs.js";
import { cost, inTurn, milliseconds, peakMegabytes, perSecond } from "./lib/measure.js";
import { loadApi, rustProgram } from "./lib/programs.js";
import { stalemateRuns } from "./transcript.js";

/** Time for a unit of the job and peak memory should both stay level. This leaves room for noise. */
const LEVEL = 0.8;
const SCALES = [10, 1];

/** @type {Record<string, (below: import("./lib/inputs.js").Dice, scale: number) => import("../www/api.js").Scenario>} */
const INPUTS = {
  soldiers: (below, scale) => randomWar(below, [10 * scale, 10 * scale], 3),
  upgrades: (below, scale) => randomWar(below, [10, 10], 10 * scale),
  HP: (below, scale) => randomBattle(below, [10, 10], [40 * scale, 400 * scale]),
};

/** @param {number} seed */
export async function benchGrowth(seed) {
  const [{ fight }, below, muster] = [await loadApi(), dice(seed), rustProgram("bin", "muster")];
  const rows = [];
  for (const [what, make] of Object.entries(INPUTS)) {
    const sets = SCALES.map((scale) => many(20, () => JSON.stringify(make(below, scale))));
    const frames = (/** @type {string[]} */ set) => set.reduce((sum, scenario) => sum + fight(scenario).length, 0);
    const times = await inTurn(sets.map((set) => () => 1e9 / perSecond(() => frames(set))));
    const memory = sets.map(([input]) => peakMegabytes({ command: [muster, "transcript", "-"], input }));
    rows.push(
      cost(`10× ${what}, replay`, times[0], times[1], "ns/frame", LEVEL),
      cost(`10× ${what}, transcript, peak memory`, memory[0], memory[1], "MB", LEVEL),
    );
  }
  const stalemate = await stalemateRuns(seed, 4);
  const sizes = SCALES.map((scale) => ({ rounds: 100_000 * scale, ...stalemate(100_000 * scale) }));
  for (const command of /** @type {const} */ (["transcript", "check"])) {
    const times = await inTurn(sizes.map((size) => () => (milliseconds(size[command]) * 1e6) / size.rounds));
    const memory = sizes.map((size) => peakMegabytes(size[command]));
    rows.push(
      cost(`10× output, ${command}`, times[0], times[1], "ns/round", LEVEL),
      cost(`10× output, ${command}, peak memory`, memory[0], memory[1], "MB", LEVEL),
    );
  }
  return rows;
}
