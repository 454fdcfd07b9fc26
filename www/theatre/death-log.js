import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { define, reactive } from "../lib/component.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { icon } from "../lib/icon.js";
import { grouped } from "../lib/text.js";
import { ROUND } from "./stage.js";

/** @import { Casualty } from "../generated/wasm.js" */

/** A seek may add 200 entries; so many at a time keep each frame short. */
const ENTRIES_A_PAINT = 20;

/** Who has fallen so far. An entry jumps to its frame. */
class DeathLog extends HeavyComponent {
  static properties = reactive("casualties", "count", "rules");
  /** @type {Casualty[]} */
  casualties = [];
  count = 0;
  /** @type {keyof typeof ROUND} */
  rules = "armies";
  /** @type {import("./playback.js").Playback | undefined} */
  playback;
  #shown = 0;

  /** @param {Casualty} death */
  #entry = ({ frame, side, name, killer, round }) => html`<li class="side-${side}">
    <button @click=${() => this.playback?.seek(frame)}>
      <span><b class="mark">${name}</b> fell to ${killer ?? "the hail"}</span> <small>${ROUND[this.rules]} ${grouped(round)}</small>
    </button></li>`;

  render() {
    this.#shown = Math.min(this.count, this.#shown + ENTRIES_A_PAINT);
    const entries = this.casualties.slice(0, this.#shown).map((death) => guard([death], () => this.#entry(death)));
    return html`<h2>${icon("headstone")}Death log<small>${this.count || ""}</small></h2>
      <div class="scroller"><ol aria-label="Death log">${entries}</ol>
      ${this.count ? nothing : html`<p class="hint">Nobody has fallen yet.</p>`}</div>`;
  }

  updated() {
    if (this.#shown < this.count && this.isConnected) this.requestUpdate();
  }
}

define("muster-death-log", DeathLog);
