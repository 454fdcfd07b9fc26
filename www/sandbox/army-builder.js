import { html, nothing } from "lit";
import { borrow } from "../engine.js";
import { limits, ReplayJob } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { button, GLYPHS, glyphButton, problem, select, stepper, switcher, textField } from "../lib/controls.js";
import { icon } from "../lib/icon.js";
import { capital } from "../lib/text.js";
import { statsOf } from "../theatre/roll-call.js";
import { Builder } from "./builder.js";

/** @import { ArmiesScenario, Class, Recruit, Roster, SoldierUnit } from "../generated/wasm.js" */
/** @typedef {{ prices: Record<string, number | undefined>, maxUpgrades?: number }} Shop */

/** @type {Class[]} */
const CLASSES = ["peasant", "warrior", "wizard", "darklord"];
/** A page of tokens keeps a hundred soldiers light, and short to tab through. */
const PAGE = 20;

/** @param {number | undefined} price */
export const gold = (price) =>
  price === undefined
    ? nothing
    : html`<span class="gold">${icon("coin")}${price}<span class="unseen"> gold</span></span>`;

/** Names and stats, as the engine works them out. @param {ArmiesScenario} scenario @param {0 | 1} side */
export const soldiersOf = (scenario, side) =>
  /** @type {SoldierUnit[]} */ (borrow(new ReplayJob(scenario), (replay) => replay.frame(0)).sides[side]);

/** @param {SoldierUnit} unit */
export const soldierStats = ({ strength, mana }) =>
  html`<span class="stats">${strength ? html`<b class="strength">${strength}</b>` : nothing}${mana ? html`<b class="mana">${mana}</b>` : nothing}</span>`;

/** One army: recruit, choose a soldier, change them. With a shop, only what it sells. @extends {Builder<Roster>} */
class ArmyBuilder extends Builder {
  static properties = reactive("shop", "batch");
  /** @type {ArmiesScenario | undefined} */
  scenario;
  /** @type {Shop | undefined} */
  shop;
  batch = 1;
  #limits = limits();
  /** @type {SoldierUnit[]} */
  #units = [];

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    super.willUpdate(changed);
    if (this.scenario && changed.has("scenario")) {
      this.#units = soldiersOf(this.scenario, this.side);
    }
    this.chosen = Math.max(0, Math.min(this.chosen, this.#units.length - 1));
  }

  get #room() {
    return this.#limits.soldiers - this.#units.length;
  }

  /** @param {string} ware */
  #sells(ware) {
    return !this.shop || this.shop.prices[ware] !== undefined;
  }

  /** The upgrades that do something for a class and can be had. @param {Class} kind */
  #upgradesFor(kind) {
    const { eaters, readers } = this.#limits;
    const all = /** @type {const} */ ([
      ["food", "food", eaters],
      ["scrolls", "scroll", readers],
    ]);
    return all.filter(
      ([, ware, classes]) => classes.includes(kind) && this.#sells(ware) && this.shop?.maxUpgrades !== 0,
    );
  }

  /** @param {Class} kind */
  #recruit(kind) {
    const recruits = Array.from({ length: Math.min(this.batch, this.#room) }, () => ({ class: kind }));
    this.change((army) => army.soldiers.push(...recruits), { chosen: this.#units.length + recruits.length - 1 });
  }

  /** @param {"food" | "scrolls"} upgrade */
  #upgradeAll(upgrade) {
    this.change((army) => {
      for (const soldier of army.soldiers) {
        if (this.#upgradesFor(soldier.class).some(([usable]) => usable === upgrade))
          soldier[upgrade] = (soldier[upgrade] ?? 0) + 1;
      }
    });
  }

  #tokens() {
    const [units, first] = [this.#units, this.chosen - (this.chosen % PAGE)];
    /** @type {[number, string][]} */
    const pages = [];
    for (let start = 0; start < units.length; start += PAGE)
      pages.push([start, `${start + 1}–${Math.min(units.length, start + PAGE)}`]);
    const token = (/** @type {SoldierUnit} */ unit) => this.token(unit.slot, unit, statsOf(unit), soldierStats(unit));
    return html`${pages.length > 1 ? switcher("Soldiers shown", first, pages, (chosen) => Object.assign(this, { chosen })) : nothing}
      <div class="tokens" role="group" aria-label="Soldiers in fighting order">${units.slice(first, first + PAGE).map(token)}</div>`;
  }

  /** @param {Recruit} recruit @param {SoldierUnit} unit */
  #inspector(recruit, unit) {
    const { chosen, shop } = this;
    const set = (/** @type {Partial<Recruit>} */ fields) =>
      this.change(({ soldiers }) => Object.assign(soldiers[chosen], fields));
    const move = (/** @type {number} */ to) =>
      this.change(({ soldiers }) => soldiers.splice(to, 0, ...soldiers.splice(chosen, 1)), { chosen: to });
    const duplicate = () =>
      this.change(({ soldiers }) => soldiers.splice(chosen, 0, { ...recruit }), { chosen: chosen + 1 });
    const remove = () => {
      if (this.#units.length === 1) this.focusOn(".recruit");
      this.change(({ soldiers }) => soldiers.splice(chosen, 1));
    };
    const classes = CLASSES.map((kind) => /** @type {const} */ ([kind, capital(kind)]));
    return html`<div class="inspector row wrap" role="group" aria-label="Soldier ${chosen + 1}, ${unit.name}">
      ${shop ? nothing : textField("Name", recruit.name, (name) => set({ name: name.trim() || undefined }), unit.name)}
      ${shop ? nothing : select("Class", recruit.class, classes, (kind) => set({ class: kind }))}
      ${this.#upgradesFor(recruit.class).map(([upgrade, ware]) =>
        stepper(
          html`${icon(ware)}${capital(upgrade)}${gold(shop?.prices[ware])}`,
          upgrade,
          recruit[upgrade] ?? 0,
          shop?.maxUpgrades ?? this.#limits.upgrades,
          (amount) => set({ [upgrade]: amount }),
        ),
      )}
      <div class="row wrap">
        ${glyphButton("Move earlier", GLYPHS.left, () => move(chosen - 1), chosen === 0)}
        ${glyphButton("Move later", GLYPHS.right, () => move(chosen + 1), chosen === this.#units.length - 1)}
        ${button("Duplicate", duplicate, { disabled: !this.#room })}${button("Remove", remove)}
      </div>
      ${recruit.name && recruit.name !== unit.name ? html`<p class="hint">The homework keeps 39 bytes of a name, so this one is cut to “${unit.name}”.</p>` : nothing}
    </div>`;
  }

  /** @param {Roster} army */
  #wholeArmy(army) {
    const batches = [1, 5, 25, 100].map((count) => /** @type {const} */ ([count, `${count} at a time`]));
    const disabled = !army.soldiers.length;
    return html`<div class="row wrap">
      ${select("Recruit", this.batch, batches, (batch) => Object.assign(this, { batch }))}<span class="gap"></span>
      ${button("Feed all", () => this.#upgradeAll("food"), { disabled })}
      ${button("Scrolls for all", () => this.#upgradeAll("scrolls"), { disabled })}
      ${button("Clear", () => this.change((army) => army.soldiers.splice(0)), { disabled })}
    </div>`;
  }

  render() {
    const army = this.scenario?.sides[this.side];
    if (!army) return nothing;
    const { shop, chosen } = this;
    const cut = new TextEncoder().encode(army.name).length > this.#limits.nameBytes;
    return html`<section class="stack" aria-label="${this.side ? "Second" : "First"} army">
      ${
        shop
          ? nothing
          : html`<div class="row heading"><i class="mark"></i>
        ${textField("Army name", army.name, (name) => this.change((army) => Object.assign(army, { name })))}
        <small>${army.soldiers.length} of ${this.#limits.soldiers}</small></div>`
      }
      ${cut ? html`<p class="hint">The homework keeps 39 bytes of a name, so the output cuts this one short.</p>` : nothing}
      <div class="recruits">${CLASSES.filter((kind) => this.#sells(kind)).map((kind) =>
        button(
          html`${icon(kind)}<span><span class="unseen">Add </span>${capital(kind)}</span>${gold(shop?.prices[kind])}`,
          () => this.#recruit(kind),
          { kind: "recruit", disabled: !this.#room },
        ),
      )}</div>
      ${army.soldiers.length ? [this.#tokens(), this.#inspector(army.soldiers[chosen], this.#units[chosen])] : html`<p class="hint">No soldiers yet. Recruit some above.</p>`}
      ${problem(this.error)}${shop ? nothing : this.#wholeArmy(army)}
    </section>`;
  }
}

define("muster-army-builder", ArmyBuilder);
