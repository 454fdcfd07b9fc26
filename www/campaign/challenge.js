import { html, nothing } from "lit";
import { encode, judge, SolveJob } from "../generated/wasm.js";
import { announce, Component, define, reactive } from "../lib/component.js";
import { button } from "../lib/controls.js";
import { icon } from "../lib/icon.js";
import { loadValid, store } from "../lib/storage.js";
import { Task } from "../lib/task.js";
import { gold, soldierStats, soldiersOf } from "../sandbox/army-builder.js";
import { statsOf } from "../theatre/roll-call.js";
import "../theatre/theatre.js";
import { bestCost, recordWin } from "./progress.js";
import { parOf, solving } from "./solving.js";

/** @import { Judgement, Level, Puzzle, Roster, SoldierUnit } from "../generated/wasm.js" */

/** @param {number} count */
export const starRow = (count) =>
  html`<span class="stars" role="img" aria-label="${count} of 3 stars"><b>${"★".repeat(count)}</b>${"☆".repeat(3 - count)}</span>`;

/** One puzzle: buy an army, watch it fight, be judged. A level adds its par, story and hints. */
class Challenge extends Component {
  static properties = reactive("puzzle", "level", "hintsShown", "cue");
  /** @type {Puzzle | undefined} */
  puzzle;
  /** @type {Level | undefined} */
  level;
  /** What follows a win. @type {{ label: string, go: () => void } | undefined} */
  next;
  onWin = () => {};
  hintsShown = 0;
  /** @type {import("../theatre/theatre.js").Cue | undefined} */
  cue;
  /** @type {Roster} */
  #army = { name: "Your army", soldiers: [] };
  /** @type {Judgement | undefined} */
  #judgement;
  /** @type {SoldierUnit[]} */
  #enemies = [];
  #storageKey = "";
  /** @type {Task<SolveJob>} */
  #solver = new Task(this, (job) => this.#solver.running || job.solution());

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    const { puzzle, level } = this;
    if (!puzzle) return;
    if (!level) this.#solver.follow(puzzle, () => new SolveJob(puzzle));
    if (!changed.has("puzzle")) return;
    this.hintsShown = 0;
    this.cue = undefined;
    // A code ends in its checksum.
    this.#storageKey = `army:${level?.id ?? encode(puzzle).slice(-8)}`;
    const resumed = loadValid(this.#storageKey, (army) => this.#field(puzzle, army));
    const { scenario } = resumed ?? this.#field(puzzle, { name: "Your army", soldiers: [] });
    this.#enemies = soldiersOf(scenario, 1);
  }

  /** @param {Puzzle} puzzle @param {Roster} army */
  #field(puzzle, army) {
    this.#judgement = judge(puzzle, army);
    this.#army = army;
    return this.#judgement;
  }

  /** @param {(army: Roster) => void} change */
  #edit = (change) => {
    const army = structuredClone(this.#army);
    change(army);
    if (this.puzzle) this.#field(this.puzzle, army);
    store(this.#storageKey, army);
    this.requestUpdate();
  };

  get #par() {
    return this.level?.par ?? parOf(this.#solver) ?? undefined;
  }

  /** @param {Puzzle} puzzle */
  #result(puzzle) {
    const { won, withinBudget, cost, stars } = judge(puzzle, this.#army, this.#par);
    return { won: won && withinBudget, cost, stars, par: this.#par ?? null, army: this.#army };
  }

  #ended = () => {
    if (!this.puzzle) return;
    const result = this.#result(this.puzzle);
    if (result.won && this.level) recordWin(this.level.id, result.cost);
    if (result.won) this.onWin();
    announce(this, "muster-puzzle", { ...result, level: this.level?.id ?? null });
    this.requestUpdate();
  };

  /** @param {Puzzle} puzzle @param {Judgement} judgement */
  #finale(puzzle, { why }) {
    const { won, cost, stars, par } = this.#result(puzzle);
    const again = () => {
      this.cue = {};
      /** @type {HTMLElement | null} */ (this.querySelector(".recruit"))?.focus();
    };
    if (!won) return html`<p>${why}</p>${button("Change your army", again, { kind: "primary" })}`;
    const verdict =
      par === null ? "" : cost > par ? ` It can be done for ${par}.` : " That is par: nothing cheaper wins.";
    return html`${starRow(stars)}<p><b>Won for ${cost} gold.${verdict}</b> ${this.level?.insight}</p>
      <div class="row">${stars < 3 ? button("Try for less", again) : nothing}
        ${this.next ? button(this.next.label, this.next.go, { kind: "primary" }) : nothing}</div>`;
  }

  #hints() {
    const hints = this.level?.hints ?? [];
    const more = () => Object.assign(this, { hintsShown: this.hintsShown + 1 });
    if (!hints.length) return nothing;
    return html`<div role="status" class="stack hints">${hints.slice(0, this.hintsShown).map((hint) => html`<p class="notice">${hint}</p>`)}</div>
      <p>${button(`Hint (${hints.length - this.hintsShown} left)`, more, { disabled: this.hintsShown >= hints.length })}</p>`;
  }

  /** @param {Puzzle} puzzle @param {Judgement} judgement */
  #desk(puzzle, { cost, withinBudget, scenario }) {
    const { level } = this;
    const best = level && bestCost(level.id);
    const enemy = (/** @type {SoldierUnit} */ unit) =>
      html`<li class="token" aria-label=${statsOf(unit)}>${icon(unit.class)}${soldierStats(unit)}</li>`;
    return html`<section class="card stack desk" aria-label="Puzzle">
      <div><h2>${level?.title ?? puzzle.title ?? "A challenge"}</h2>
        <p>${level?.brief ?? `Wipe out ${puzzle.enemy.name} with the least gold.`}</p></div>
      <div class="side-1"><b class="mark">${puzzle.enemy.name}</b> <small>in fighting order</small>
        <ol class="tokens foes" tabindex="0" aria-label="The enemy">${this.#enemies.map(enemy)}</ol></div>
      <div class="side-0 purse ${withinBudget ? "" : "overspent"}">
        <div class="row spread"><b class="mark">Your army</b><span role="status">${gold(cost)} of ${puzzle.budget}
          <small>${level ? `· par ${level.par}` : ""}${best ? ` · your best ${best}` : ""}</small></span></div>
        <i class="meter" .style=${`--share:${Math.min(1, cost / puzzle.budget)}`}></i></div>
      <muster-army-builder class="side-0" .scenario=${scenario} .shop=${puzzle} .edit=${this.#edit}></muster-army-builder>
      ${level ? this.#hints() : solving(this.#solver, puzzle.budget)}
    </section>`;
  }

  render() {
    const [puzzle, judgement] = [this.puzzle, this.#judgement];
    if (!puzzle || !judgement) return nothing;
    const over = judgement.withinBudget ? "" : `Over budget by ${judgement.cost - puzzle.budget} gold`;
    return html`<muster-theatre .scenario=${judgement.scenario} .cue=${this.cue} .onEnd=${this.#ended}
      .blocked=${this.#army.soldiers.length ? over : "Hire a soldier to begin"}
      .desk=${this.#desk(puzzle, judgement)} .finale=${this.#finale(puzzle, judgement)}></muster-theatre>`;
  }
}

define("muster-challenge", Challenge);
