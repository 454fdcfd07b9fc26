// One key for each level, so that two tabs never undo each other's wins.
import { load, store } from "../lib/storage.js";

/** Stands in where storage is blocked. @type {Map<string, number>} */
const thisVisit = new Map();

/** The least gold that has won a level. @param {string} id */
export function bestCost(id) {
  const costs = [thisVisit.get(id), load(`best:${id}`)].filter(
    (cost) => Number.isInteger(cost) && cost > 0 && cost < 2 ** 32,
  );
  return costs.length ? Math.min(...costs) : undefined;
}

/** @param {string} id @param {number} cost */
export function recordWin(id, cost) {
  const best = Math.min(cost, bestCost(id) ?? cost);
  thisVisit.set(id, best);
  store(`best:${id}`, best);
}
