import { html, nothing } from "lit";
import { codemonBench, codemonFinale } from "../codemon/bench.js";
import { Component, define, reactive } from "../lib/component.js";
import { button, problem } from "../lib/controls.js";
import { messageOf } from "../lib/text.js";
import "../theatre/theatre.js";
import { armiesBench } from "./armies-bench.js";
import { toolbar } from "./toolbar.js";

/** @import { Frame, Scenario } from "../generated/wasm.js" */
/** @import { Cue } from "../theatre/theatre.js" */

/** A battle, and beneath it everything that builds one. */
export class Sandbox extends Component {
  static properties = reactive("bench", "scenario", "cue", "error", "guest", "target");
  /** @type {import("./workbench.js").Workbench | undefined} */
  bench;
  /** The bench's, passed so that a change is seen. @type {Scenario | undefined} */
  scenario;
  /** @type {Cue | undefined} */
  cue;
  error = "";
  /** A battle from elsewhere that has the stage for now. @type {{ title: string, scenario: Scenario, cue: Cue } | undefined} */
  guest;
  /** The army that the puzzle tools work on. @type {0 | 1} */
  target = 0;
  /** @type {import("./puzzle-setter.js").PuzzleOutlets | undefined} */
  outlets;

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("bench")) this.target = 0;
    if (!changed.has("scenario")) return;
    this.guest = undefined;
    this.error = "";
  }

  /** @type {import("./toolbar.js").Attempt} */
  attempt = async (action) => {
    this.error = "";
    this.requestUpdate();
    try {
      await action();
    } catch (error) {
      this.error = messageOf(error);
    }
  };

  /** @param {string} title @param {Scenario} scenario */
  watch(title, scenario) {
    this.guest = { title, scenario, cue: { play: true } };
    this.showStage();
  }

  /** The user has asked to see a battle, so this focus may scroll. */
  showStage() {
    /** @type {HTMLElement | null} */ (this.querySelector(".show"))?.focus();
  }

  /** @param {Frame} last */
  #ended = (last) => {
    if (!this.guest) this.bench?.keepDamage(last);
    this.requestUpdate();
  };

  /** @param {KeyboardEvent} event */
  #undoKey(event) {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (this.bench?.draft.canUndo) this.bench.undo();
  }

  render() {
    const { bench, guest } = this;
    if (!bench) return nothing;
    const codemon = bench.rules === "codemon";
    const dismiss = () => {
      this.guest = this.cue = undefined;
      this.focusOn(".show");
    };
    return html`<div class="stack" @keydown=${this.#undoKey}>
      ${guest ? html`<p class="notice row spread">${guest.title}${button("Back to your battle", dismiss)}</p>` : nothing}
      <muster-theatre .scenario=${guest?.scenario ?? bench.scenario} .cue=${guest?.cue ?? this.cue} .onEnd=${this.#ended}
        .finale=${codemon && !guest ? codemonFinale(bench, this) : undefined}></muster-theatre>
      ${toolbar(bench, this.attempt)}${problem(this.error)}
      ${codemon ? codemonBench(bench, this) : armiesBench(bench, this)}
    </div>`;
  }
}

define("muster-sandbox", Sandbox);
