import { html, nothing } from "lit";
import { art } from "../generated/art.js";
import { artOf, icon } from "../lib/icon.js";
import { grouped } from "../lib/text.js";

/** @import { Happening, Side, Unit } from "../generated/wasm.js" */

/**
 * @typedef {object} Part What a frame means for one of the two in front.
 * @property {string} [pose] CSS classes that choose the animation.
 * @property {string} [says]
 * @property {string} [pop] The number that rises over their head.
 * @property {Record<string, [cause: string, change: number][]>} [changes] For each bar.
 */

/** @param {number} loss */
const minus = (loss) => (loss ? `−${grouped(loss)}` : "");

/** @param {Happening} event @param {Side} side @param {Unit} unit @returns {Part} */
function partIn(event, side, unit) {
  switch (event.kind) {
    case "meet":
    case "shuffle":
      return { pose: "enters" };
    case "standoff":
      return { pose: "enters", says: "Too weak" };
    case "shout":
      return { pose: event.first === side ? "shouts swells" : "shouts", says: `${event.volumes[side]}` };
    case "blow": {
      const { blow, cost, wound } = event.turn;
      if (event.turn.side === side) {
        const says = [blow.hit && `Hit ${blow.hit}`, blow.cast && `Cast ${blow.cast}`].filter(Boolean).join(" + ");
        const pose = `${blow.hit ? "hits" : ""} ${blow.cast ? "casts" : ""}`;
        return {
          pose,
          says: says || "Too weak",
          changes: { strength: [["cost", -cost.hit]], mana: [["cost", -cost.cast]] },
        };
      }
      const { absorbed, spilled } = wound;
      const pop = minus(absorbed.hit + absorbed.cast + spilled.hit + spilled.cast);
      return {
        pose: pop && "reels",
        pop,
        changes: {
          strength: [
            ["blow", -absorbed.hit],
            ["spill", -spilled.cast],
          ],
          mana: [
            ["blow", -absorbed.cast],
            ["spill", -spilled.hit],
          ],
        },
      };
    }
    case "attack": {
      const { missed, hit } = event.attack;
      if (hit.side !== side) return { pose: "hits", says: event.skill };
      if (missed) return { pose: "dodges", pop: "Miss" };
      return { pose: "reels", pop: minus(hit.damage) || "0", changes: { health: [["blow", hit.after - hit.before]] } };
    }
    case "hail": {
      const hit = event.hits.find((hit) => hit.side === side && hit.slot === unit.slot);
      return hit
        ? { pose: "reels", pop: minus(hit.damage) || "0", changes: { health: [["blow", hit.after - hit.before]] } }
        : {};
    }
    case "death": {
      if (event.side === side) return { pose: "falls" };
      const { hit, cast } = event.reward;
      const changes = /** @type {Part["changes"]} */ ({ strength: [["reward", hit]], mana: [["reward", cast]] });
      return { pose: "swells", pop: hit + cast ? `+${hit + cast}` : "", changes };
    }
    case "end":
      return { pose: event.ending.reason === "victory" ? "swells" : "" };
    default:
      return {};
  }
}

/** @param {string} stat @param {number} value @param {number} full @param {Part} part */
function bar(stat, value, full, { changes }) {
  const shown = changes?.[stat]?.filter(([, change]) => change) ?? [];
  const before = shown.reduce((sum, [, change]) => sum - change, value);
  const scale = Math.max(full, value, before, 1);
  return html`<div class="bar ${stat}">
    <small>${stat}</small>
    <i class="meter" .style=${`--share:${value / scale};--before:${before / scale}`}></i><b>${grouped(value)}</b>
    <span class="changes">${shown.map(
      ([cause, change]) =>
        html`<em class=${cause}>${change > 0 ? `+${change}` : minus(-change)}${cause === "cost" || cause === "spill" ? ` ${cause}` : ""}</em>`,
    )}</span>
  </div>`;
}

/** @param {Happening} event @param {Side} side @param {Unit} unit @param {Unit} fresh the same unit at frame 0 */
export function duellist(event, side, unit, fresh) {
  const part = partIn(event, side, unit);
  const soldier = "class" in unit;
  const arm = `${artOf(unit)}-arm`;
  const bars =
    soldier && "class" in fresh
      ? [bar("strength", unit.strength, fresh.strength, part), bar("mana", unit.mana, fresh.mana, part)]
      : "hp" in unit && bar("health", unit.health, unit.hp, part);
  return html`<div class="duellist ${part.pose}">
    <div class="figure">
      <i class="base"></i>
      <div class="body">${icon(artOf(unit))}${arm in art ? html`<div class="arm">${icon(arm)}</div>` : nothing}</div>
      ${unit.fallen ? html`<div class="grave">${icon(soldier ? "headstone" : "coma")}</div>` : nothing}
      <i class="spell"></i><i class="burst"></i>
      ${part.says ? html`<b class="says">${event.kind === "shout" ? icon("shout") : nothing}${part.says}</b>` : nothing}
      ${part.pop ? html`<b class="pop">${part.pop}</b>` : nothing}
    </div>
    <div class="vitals plate">
      <div class="who"><b>${unit.name}</b><small>${soldier ? unit.class : `level ${unit.level}`}</small></div>${bars}
    </div>
  </div>`;
}
