import { html, nothing } from "lit";
import { solving } from "../campaign/solving.js";
import { readPuzzle, SolveJob, standardPrices } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { button, numberField, problem, textField } from "../lib/controls.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { Task } from "../lib/task.js";
import { capital, messageOf } from "../lib/text.js";

/** @import { Prices, Puzzle, Roster } from "../generated/wasm.js" */
/** @typedef {{ play: (puzzle: Puzzle) => void, share: (puzzle: Puzzle) => void }} PuzzleOutlets */

/** Turns an army into a challenge with its own prices. */
class PuzzleSetter extends HeavyComponent {
  static properties = reactive("enemy", "terms", "error");
  /** @type {Roster | undefined} */
  enemy;
  /** @type {PuzzleOutlets | undefined} */
  outlets;
  /** @type {Omit<Puzzle, "enemy">} */
  terms = { budget: 24, ...standardPrices() };
  error = "";
  #wares = /** @type {(keyof Prices)[]} */ (Object.keys(this.terms.prices));
  /** @type {Task<SolveJob>} */
  #solver = new Task(this, (job) => this.#solver.running || job.solution());

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("enemy") || changed.has("terms")) this.#solver.clear();
  }

  /** Runs an action on the puzzle, or shows why there is none. @param {(puzzle: Puzzle) => unknown} action @param {Partial<Puzzle>} [changes] */
  #with(action, changes) {
    try {
      action(readPuzzle({ ...this.terms, ...changes, enemy: this.enemy }));
      this.error = "";
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  render() {
    const { terms, outlets } = this;
    if (!outlets) return nothing;
    const set = (/** @type {Partial<Puzzle>} */ changes) =>
      this.#with((terms) => Object.assign(this, { terms }), changes);
    return html`<h3>Set it as a puzzle</h3>
      <div class="row wrap">${textField("Title", terms.title, (title) => set({ title: title.trim() || undefined }))}
        ${numberField("Budget", terms.budget, (budget) => set({ budget }))}
        ${numberField("Upgrade cap", terms.maxUpgrades, (maxUpgrades) => set({ maxUpgrades }))}</div>
      <div class="row wrap prices" role="group" aria-label="Prices">${this.#wares.map((ware) =>
        numberField(
          `${capital(ware)} price`,
          terms.prices[ware],
          (price) => set({ prices: { ...terms.prices, [ware]: price } }),
          "not sold",
        ),
      )}</div>
      <div class="row wrap">${button("Find its par", () => this.#with((puzzle) => this.#solver.start(() => new SolveJob(puzzle))))}
        ${button("Try it", () => this.#with(outlets.play))}${button("Share the puzzle", () => this.#with(outlets.share))}</div>
      ${problem(this.error)}${solving(this.#solver, terms.budget)}`;
  }
}

define("muster-puzzle-setter", PuzzleSetter);
