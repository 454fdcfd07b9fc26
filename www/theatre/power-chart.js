import { html, nothing, svg } from "lit";
import { define, reactive } from "../lib/component.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { grouped, SIDES } from "../lib/text.js";

/** @import { Frame, PowerSample, Scenario } from "../generated/wasm.js" */

/** Both sides' total power up to this frame; the rest would give the ending away. */
class PowerChart extends HeavyComponent {
  static properties = reactive("scenario", "frame", "curve", "length");
  /** @type {Scenario | undefined} */
  scenario;
  /** @type {Frame | undefined} */
  frame;
  /** @type {PowerSample[]} */
  curve = [];
  /** The battle's number of frames. */
  length = 1;

  render() {
    const { scenario, frame, curve, length } = this;
    if (!scenario || !frame) return nothing;
    const { index, power } = frame;
    const peak = Math.max(1, ...curve.flatMap((sample) => sample.power));
    const samples = [...curve.filter((sample) => sample.frame < index), { frame: index, power }];
    const x = (/** @type {number} */ frame) => Math.round((frame * 1000) / Math.max(1, length - 1));
    const lines = SIDES.map((side) => {
      const points = samples.map(
        (sample) => `${x(sample.frame)} ${Math.round(1000 - (sample.power[side] * 960) / peak)}`,
      );
      return svg`<g class="side-${side}"><path class="area" d="M0 1000L${points}V1000z"/><path class="line" d="M${points}"/>
        <path class="dot" d="M${points.at(-1)}h.1"/></g>`;
    });
    const what = scenario.rules === "armies" ? "Total strength and mana" : "Total health";
    return html`<figure class="chart">
      <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label="${what} over the battle so far">
        <path class="grid" d="M0 40h1000M0 520h1000M0 1000h1000"/>${lines}
      </svg>
      <figcaption><small>${what}, from 0 to ${grouped(peak)}</small>
        ${SIDES.map((side) => html`<span class="side-${side}"><span class="mark">${scenario.sides[side].name}</span><b>${grouped(power[side])}</b></span>`)}
      </figcaption>
    </figure>`;
  }
}

define("muster-power-chart", PowerChart);
