import { html } from "lit";
import { SIDES } from "../lib/text.js";

/** @import { Frame, Scenario, Unit } from "../generated/wasm.js" */

/** @param {Unit} unit */
export function statsOf(unit) {
  if ("class" in unit) return unit.fallen ? "dead" : `${unit.class}, strength ${unit.strength}, mana ${unit.mana}`;
  return unit.fallen ? "in a coma" : `health ${unit.health} of ${unit.hp}`;
}

/** The whole stage as text. @param {Scenario} scenario @param {Frame} frame */
export function rollCall(scenario, frame) {
  const lines = SIDES.flatMap((side) => [
    scenario.sides[side].name,
    ...frame.sides[side].map(
      (unit) => `${unit.slot === frame.active[side] ? ">" : " "} ${unit.name}: ${statsOf(unit)}`,
    ),
  ]);
  return html`<pre tabindex="0" role="group" aria-label="Roll call">${lines.join("\n")}</pre>`;
}
