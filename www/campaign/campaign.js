import { html } from "lit";
import { campaign, decodeProgress, encodeProgress, stars } from "../generated/wasm.js";
import { Component, define, reactive } from "../lib/component.js";
import { copyable, problem, switcher, textField } from "../lib/controls.js";
import { messageOf } from "../lib/text.js";
import { starRow } from "./challenge.js";
import "./cup.js";
import "./endless.js";
import { bestCost, recordWin } from "./progress.js";

/** @import { Level } from "../generated/wasm.js" */

/** @type {[string, string][]} */
const MODES = [
  ["levels", "Levels"],
  ["endless", "Endless"],
  ["cup", "Codémon cup"],
];

/** @param {Level} level */
function starsAt({ id, par }) {
  const cost = bestCost(id);
  return cost === undefined ? 0 : stars(cost, par);
}

/** The ways to play, and the levels of the first. None is locked, so that a class can start anywhere. */
class Campaign extends Component {
  static properties = reactive("mode", "chosen", "error");
  mode = "levels";
  #levels = campaign();
  chosen = Math.max(
    0,
    this.#levels.findIndex((level) => !starsAt(level)),
  );
  error = "";

  /** @param {string} code */
  #restore(code) {
    try {
      for (const [id, cost] of Object.entries(decodeProgress(code))) recordWin(id, cost);
      this.error = "";
    } catch (error) {
      this.error = messageOf(error);
    }
    this.requestUpdate();
  }

  #levelsView() {
    const [levels, level] = [this.#levels, this.#levels[this.chosen]];
    const last = this.chosen === levels.length - 1;
    const go = () => {
      Object.assign(this, last ? { mode: "endless" } : { chosen: this.chosen + 1 });
      /** @type {HTMLElement | null} */ (this.querySelector(".recruit"))?.focus();
    };
    const tile = (
      /** @type {Level} */ level,
      /** @type {number} */ chosen,
    ) => html`<button aria-pressed=${chosen === this.chosen} title=${level.title}
      @click=${() => Object.assign(this, { chosen })}><span><span class="unseen">Level </span>${chosen + 1}</span>${starRow(starsAt(level))}</button>`;
    return html`<div class="row wrap">${this.#modes()}<div class="levels" role="group" aria-label="Levels">${levels.map(tile)}</div></div>
      <muster-challenge .level=${level} .puzzle=${level.puzzle} .onWin=${() => this.requestUpdate()}
        .next=${{ label: last ? "On to endless puzzles" : "Next level", go }}></muster-challenge>
      <details class="card"><summary>${levels.reduce((sum, level) => sum + starsAt(level), 0)} of ${levels.length * 3} stars. Carry them to another browser</summary>
        <div class="stack">${copyable("Your progress code", encodeProgress(Object.fromEntries(levels.map(({ id }) => [id, bestCost(id)]).filter(([, cost]) => cost))))}
          ${textField("Paste a code to add its progress to yours", "", (code) => this.#restore(code))}${problem(this.error)}</div>
      </details>`;
  }

  #modes() {
    return switcher("Way to play", this.mode, MODES, (mode) => {
      this.mode = mode;
      this.focusOn(".switcher [aria-pressed=true]");
    });
  }

  render() {
    const game = this.mode === "cup" ? html`<muster-cup></muster-cup>` : html`<muster-endless></muster-endless>`;
    return html`<div class="stack">${this.mode === "levels" ? this.#levelsView() : [this.#modes(), game]}</div>`;
  }
}

define("muster-campaign", Campaign);
