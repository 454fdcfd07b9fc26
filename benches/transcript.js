// A stalemate's transcript and its check on the command line, against `baseline/armies.cpp`.
import { rmSync } from "node:fs";
import { dice, randomWar, warInput } from "./lib/inputs.js";
import { cost, inTurn, milliseconds, peakMegabytes } from "./lib/measure.js";
import { baselineProgram, loadApi, rustProgram, scratch } from "./lib/programs.js";

/**
 * The commands that print and check a random stalemate, for any cap on its rounds.
 * The check reads what the baseline has printed into `printed`, so it fails unless the two agree.
 * @param {number} seed @param {number} soldiers
 */
export async function stalemateRuns(seed, soldiers) {
  const [{ fight }, below, muster] = [await loadApi(), dice(seed), rustProgram("bin", "muster")];
  const isStalemate = (/** @type {import("../www/api.js").Outcome} */ outcome) =>
    "rounds" in outcome && outcome.rounds === 1_000_000;
  let war = randomWar(below, [soldiers, soldiers], 3);
  while (!isStalemate(fight(war).outcome)) war = randomWar(below, [soldiers, soldiers], 3);
  return (/** @type {number} */ maxRounds) => {
    const [input, printed] = [JSON.stringify({ ...war, maxRounds }), scratch(`stalemate-${maxRounds}.txt`)];
    const baseline = { command: [baselineProgram("armies"), "transcript", `${maxRounds}`], input: warInput(war) };
    milliseconds({ ...baseline, output: printed });
    process.once("exit", () => rmSync(printed, { force: true }));
    const transcript = { command: [muster, "transcript", "-"], input };
    return { baseline, transcript, check: { command: [muster, "check", "-", printed, "--strict"], input } };
  };
}

/** Output goes to the null device, so that no disk is timed. @param {number} seed */
export async function benchTranscript(seed) {
  const rows = [];
  for (const soldiers of [4, 100]) {
    const { baseline, transcript, check } = (await stalemateRuns(seed, soldiers))(1_000_000);
    const times = await inTurn([baseline, transcript, check].map((run) => () => milliseconds(run)));
    const [name, memory] = [`Stalemate, ${soldiers} a side`, peakMegabytes(baseline)];
    rows.push(
      cost(`${name}, transcript`, times[1], times[0], "ms", 2),
      cost(`${name}, check`, times[2], times[0], "ms", 2),
      cost(`${name}, transcript, peak memory`, peakMegabytes(transcript), memory, "MB"),
      cost(`${name}, check, peak memory`, peakMegabytes(check), memory, "MB"),
    );
  }
  return rows;
}
