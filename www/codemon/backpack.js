import { html } from "lit";
import { GLYPHS, glyphButton, numberField, select, textField } from "../lib/controls.js";

/** @import { Entrant, Item } from "../generated/wasm.js" */

/** @param {Entrant} coach @param {Item[]} stock @param {number} room @param {(change: (coach: Entrant) => void) => void} change */
export function backpack({ backpack: items = [] }, stock, room, change) {
  const replace = (/** @type {Item[]} */ backpack) => change((coach) => Object.assign(coach, { backpack }));
  const row = (/** @type {Item} */ item, /** @type {number} */ index) => {
    const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
      replace(items.with(index, { ...item, [field]: value ?? "permanent" }));
    return html`<div class="row wrap fields">
      ${textField(`Item ${index + 1}`, item.name, set("name"))}${textField("Purpose", item.purpose, set("purpose"))}
      ${numberField("Turns", item.duration === "permanent" ? "" : item.duration, set("duration"), "forever")}
      ${glyphButton(`Drop ${item.name}`, GLYPHS.cross, () => replace(items.toSpliced(index, 1)))}</div>`;
  };
  const offers = stock.map((item, index) => /** @type {const} */ ([index, item.name]));
  return html`<div class="inspector stack">${items.map(row)}
    ${
      items.length < room
        ? select(
            "Add an item",
            -1,
            [[-1, "Choose…"], ...offers],
            (index) => stock[index] && replace([...items, stock[index]]),
          )
        : html`<p class="notice">The backpack is full at ${room} items, and takes no more.</p>`
    }
    <p class="hint">Items have no effect in battle.</p></div>`;
}
