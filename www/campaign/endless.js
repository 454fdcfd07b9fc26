import { html, nothing } from "lit";
import { dailySeed, EndlessJob, freshSeed } from "../generated/wasm.js";
import { Component, define, reactive } from "../lib/component.js";
import { button, numberField, problem } from "../lib/controls.js";
import { Task } from "../lib/task.js";

function todaysSeed() {
  const now = new Date();
  return dailySeed(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** A puzzle made from a seed: today's, or any other. */
class Endless extends Component {
  static properties = reactive("seed");
  seed = todaysSeed();
  /** @type {import("../generated/wasm.js").Level | undefined} */
  #level;
  /** @type {Task<EndlessJob>} */
  #task = new Task(this, (job) => {
    if (!this.#task.running) this.#level = job.level();
  });

  willUpdate() {
    this.#task.follow(`${this.seed}`, () => new EndlessJob(this.seed));
  }

  render() {
    const [level, daily] = [this.#level, this.seed === todaysSeed()];
    const choose = (/** @type {number} */ seed) => Object.assign(this, { seed });
    const fresh = () => choose(freshSeed() % 1_000_000);
    return html`<div class="stack">
      <div class="row wrap">${numberField("Seed", this.seed, choose)}
        ${button("Puzzle of the day", () => choose(todaysSeed()), { disabled: daily })}${button("New puzzle", fresh)}
        <small role="status">${this.#task.running ? "Making a puzzle and proving its par…" : daily ? "Everyone gets this puzzle today." : ""}</small></div>
      ${problem(this.#task.error)}
      ${level ? html`<muster-challenge .level=${level} .puzzle=${level.puzzle} .next=${{ label: "Another puzzle", go: fresh }}></muster-challenge>` : nothing}
    </div>`;
  }
}

define("muster-endless", Endless);
