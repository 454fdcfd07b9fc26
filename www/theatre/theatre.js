import { html, nothing } from "lit";
import { announce, Component, define, reactive } from "../lib/component.js";
import { button, switcher } from "../lib/controls.js";
import { icon } from "../lib/icon.js";
import { caption, spoken } from "./caption.js";
import "./death-log.js";
import { Playback } from "./playback.js";
import "./power-chart.js";
import { rollCall } from "./roll-call.js";
import { stage } from "./stage.js";
import "./transcript.js";
import { handleKey, transport } from "./transport.js";

/** @import { Frame, Scenario } from "../generated/wasm.js" */
/** @typedef {{ step?: number, round?: number, play?: boolean }} Cue Where a replay should open. */

/** A battle on stage, with its controls, log and chart. Every view of both rule sets shows battles through this. */
export class Theatre extends Component {
  static properties = reactive("scenario", "cue", "compact", "desk", "finale", "blocked", "panel");
  /** @type {Scenario | undefined} */
  scenario;
  /** @type {Cue | undefined} */
  cue;
  compact = false;
  /** A view's own controls, shown beside the stage. @type {unknown} */
  desk;
  /** What a view adds to the result. @type {unknown} */
  finale;
  /** Why the battle may not start. */
  blocked = "";
  /** Told of the last frame when it is shown. @type {((frame: Frame) => void) | undefined} */
  onEnd;
  panel = "power";

  playback = new Playback(this, (replay) => {
    const [outcome, frame] = [replay.outcome(), this.playback.frame];
    // Not during an update, as listeners change the views around this one.
    queueMicrotask(() => {
      announce(this, "muster-end", outcome);
      if (frame) this.onEnd?.(frame);
    });
  });

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (this.scenario) this.playback.follow(this.scenario);
    if (!changed.has("cue") || !this.cue) return;
    const { step = 0, round, play } = this.cue;
    if (round) this.playback.seekRound(round);
    else this.playback.seek(step);
    if (play) this.playback.play();
  }

  #start = () => {
    this.playback.play();
    this.focusOn(".play");
  };

  /** @param {Scenario} scenario @param {Frame} frame */
  #overlay(scenario, { event, index, explanation }) {
    if (index === 0 && !this.playback.playing) {
      return this.blocked
        ? html`<p class="call plate">${this.blocked}</p>`
        : button(html`${icon("swords")}Fight`, this.#start, { kind: "call fight primary" });
    }
    if (event.kind !== "end") return nothing;
    const winner = event.ending.reason === "victory" && scenario.sides[event.ending.winner].name;
    return html`<div class="result">
      <h2>${icon(winner ? "crown" : "swords")}<span>${winner ? `${winner} wins` : "A draw"}</span></h2>
      ${this.finale ?? html`<p>${explanation[0].text}</p>${button("Watch again", this.#start)}`}
    </div>`;
  }

  /** @param {Scenario} scenario @param {Frame} frame */
  #details(scenario, frame) {
    const choose = (/** @type {string} */ panel) => Object.assign(this, { panel });
    const panels = /** @type {[string, string][]} */ ([
      ["power", "Power"],
      ["roll", "Roll call"],
      ["output", "Output"],
    ]);
    const chart = html`<muster-power-chart .scenario=${scenario} .frame=${frame} .curve=${this.playback.powerCurve}
      .length=${this.playback.length}></muster-power-chart>`;
    return html`<section class="card details">
      ${switcher("Details", this.panel, panels, choose)}
      ${this.panel === "power" ? chart : nothing}
      ${this.panel === "roll" ? rollCall(scenario, frame) : nothing}
      ${this.panel === "output" ? html`<muster-transcript .scenario=${scenario}></muster-transcript>` : nothing}
    </section>`;
  }

  render() {
    const { scenario, playback, compact, desk, blocked } = this;
    const { frame, opening } = playback;
    if (!scenario || !frame || !opening) return nothing;
    return html`<div class="theatre ${compact ? "compact" : ""}">
      <section class="show card" aria-label="Battle" tabindex="-1"
        @keydown=${(/** @type {KeyboardEvent} */ event) => blocked || handleKey(playback, event)}>
        <div class="scene">${stage(scenario, playback, frame, opening)}${this.#overlay(scenario, frame)}</div>
        ${caption(frame, playback.racing)}
        <div ?inert=${blocked}>${transport(playback)}</div>
        <p class="unseen" role="status">${playback.playing || frame.index === 0 ? "" : spoken(frame)}</p>
      </section>
      <div class="wings ${desk ? "with-desk" : ""}">
        ${desk}
        <muster-death-log class="card" .rules=${scenario.rules} .playback=${playback} .casualties=${playback.casualties}
          .count=${playback.casualties.filter((death) => death.frame <= frame.index).length}></muster-death-log>
        ${compact || desk ? nothing : this.#details(scenario, frame)}
      </div>
    </div>`;
  }
}

define("muster-theatre", Theatre);
