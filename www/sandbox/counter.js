import { html, nothing } from "lit";
import { CounterJob, standardPrices } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { button, problem } from "../lib/controls.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { Task } from "../lib/task.js";
import { counted, grouped } from "../lib/text.js";

/** @import { Roster } from "../generated/wasm.js" */

/** A proof may be out of reach, so the search has this long. */
const PATIENCE_MS = 4000;

/** The computer's cheapest answer to an army. */
class Counter extends HeavyComponent {
  static properties = reactive("enemy");
  /** @type {Roster | undefined} */
  enemy;
  /** Puts the answer on stage. @type {(army: Roster) => void} */
  deploy = () => {};
  #deadline = 0;
  /** @type {Task<CounterJob>} */
  #task = new Task(this, () => performance.now() > this.#deadline && this.#task.cancel());

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("enemy")) this.#task.clear();
  }

  /** @param {Roster} enemy */
  #search(enemy) {
    this.#deadline = performance.now() + PATIENCE_MS;
    this.#task.start(() => new CounterJob(enemy));
  }

  render() {
    const { enemy } = this;
    if (!enemy) return nothing;
    const { job, running, error } = this.#task;
    const best = job?.best();
    const size = best?.army.soldiers.reduce((sum, { count = 1 }) => sum + count, 0) ?? 0;
    const found = best && `${counted(size, "soldier")} for ${grouped(best.cost)} gold.`;
    const proof = best?.proven ? "Proven: nothing cheaper wins." : "Unproven: something cheaper may exist.";
    const { prices, maxUpgrades } = standardPrices();
    return html`<h3>Counter this army</h3>
      <p class="hint">The computer builds the cheapest army that wipes it out, striking first. Prices:
        ${Object.entries(prices)
          .map((price) => price.join(" "))
          .join(", ")}, with at most ${maxUpgrades} of each upgrade unless more are needed.</p>
      <div class="row wrap">${running ? button("Stop", () => this.#task.cancel()) : button("Find a counter", () => this.#search(enemy))}
        ${running ? html`<progress aria-label="Search" max=${PATIENCE_MS} value=${PATIENCE_MS - this.#deadline + performance.now()}></progress><small>${found}</small>` : nothing}
        ${best && !running ? button("Put it on the field", () => this.deploy(best.army), { kind: "primary" }) : nothing}</div>
      <p role="status" class=${job && !running ? "notice" : "unseen"}>${job && !running ? (found ? `${found} ${proof}` : "No winning army was found.") : ""}</p>
      ${problem(error)}`;
  }
}

define("muster-counter", Counter);
