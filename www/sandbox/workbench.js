import { readScenario } from "../generated/wasm.js";
import { Draft } from "../lib/draft.js";
import { load, storeForTab } from "../lib/storage.js";
import { SIDES } from "../lib/text.js";
import { firstPreset } from "./presets.js";

/** @import { Frame, Recruit, Scenario } from "../generated/wasm.js" */
/** @import { Rules } from "./presets.js" */

/** One entry for each soldier, so that each can be edited. @param {Recruit[]} soldiers @returns {Recruit[]} */
export const singly = (soldiers) =>
  soldiers.flatMap(({ count = 1, ...one }) => Array.from({ length: count }, () => ({ ...one })));

/** @param {unknown} input */
export function editable(input) {
  const scenario = readScenario(input);
  if (scenario.rules === "armies") for (const side of scenario.sides) side.soldiers = singly(side.soldiers);
  return scenario;
}

/** The battles that one game is working on: a draft for each rule set. */
export class Workbench {
  /** @type {Rules} */
  rules;
  /** @type {Partial<Record<Rules, Draft<Scenario>>>} */
  #drafts = {};
  /** The parties as a battle has left them. @type {WeakMap<Scenario, Scenario>} */
  #aftermaths = new WeakMap();
  #changed;

  /** @param {Scenario | undefined} given @param {() => void} changed */
  constructor(given, changed) {
    this.#changed = changed;
    this.rules =
      given?.rules ?? ((load("rules", "sessionStorage") ?? load("rules")) === "codemon" ? "codemon" : "armies");
    if (given) this.#drafts[given.rules] = this.#open(given);
  }

  get draft() {
    const draft = this.#drafts[this.rules] ?? this.#open();
    this.#drafts[this.rules] = draft;
    return draft;
  }

  /** The battle on stage. */
  get scenario() {
    return this.draft.document;
  }

  /** What the builders show and edit: after a Codémon battle, its order and damage. */
  get current() {
    return this.#aftermaths.get(this.scenario) ?? this.scenario;
  }

  /** @param {Rules} rules */
  switchTo(rules) {
    this.rules = rules;
    this.#commit();
  }

  /** Throws, changing nothing, if the engine refuses the result. @param {(scenario: any) => void} change */
  edit(change) {
    this.draft.edit(change, this.current);
    this.#commit();
  }

  /** @param {unknown} input @param {import("../lib/draft.js").Saved<Scenario>} [saved] */
  open(input, saved) {
    const scenario = readScenario(input);
    this.rules = scenario.rules;
    this.draft.open(scenario, saved);
    this.#commit();
  }

  undo() {
    this.draft.undo();
    this.#aftermaths.delete(this.scenario);
    this.#commit();
  }

  /** @param {Frame} last */
  keepDamage(last) {
    const after = structuredClone(this.scenario);
    if (after.rules !== "codemon") return;
    for (const side of SIDES) {
      const { party } = after.sides[side];
      after.sides[side].party = last.sides[side].map((unit) => ({
        ...party[unit.slot],
        health: "health" in unit ? unit.health : 0,
      }));
    }
    this.#aftermaths.set(this.scenario, readScenario(after));
  }

  /** @param {Scenario} [given] */
  #open(given) {
    const { rules } = this;
    return new Draft(rules, editable, () => firstPreset(rules), given);
  }

  #commit() {
    storeForTab("rules", this.rules);
    this.#changed();
  }
}
