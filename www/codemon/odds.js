import { html, nothing } from "lit";
import { OddsJob } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { button, problem } from "../lib/controls.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { Task } from "../lib/task.js";
import { capital, counted, grouped } from "../lib/text.js";

/** @import { CodemonScenario, Odds } from "../generated/wasm.js" */

/** A sample proves neither always nor never. @param {number} count @param {number} battles @param {number[]} interval */
function chance(count, battles, [low, high]) {
  const tenths = Math.round((count / battles) * 1000);
  if (tenths === 0) return `< ${Math.ceil(high * 1000) / 10}%`;
  if (tenths === 1000) return `> ${Math.min(999, Math.floor(low * 1000)) / 10}%`;
  return html`${(tenths / 10).toFixed(1)}% <small>±${Math.ceil((high - low) * 500) / 10}</small>`;
}

/** @param {Odds} odds */
function row({ weather, battles, wins, draws, winIntervals, drawInterval }) {
  const part = (/** @type {string} */ kind, /** @type {number} */ count) =>
    html`<i class=${kind} .style=${`flex:${count / battles}`}></i>`;
  return html`<tr>
    <th scope="row">${weather ? capital(weather) : "Overall"}
      <div class="shares">${part("side-0", wins[0])}${part("", draws)}${part("side-1", wins[1])}</div></th>
    <td>${chance(wins[0], battles, winIntervals[0])}</td><td>${chance(draws, battles, drawInterval)}</td>
    <td>${chance(wins[1], battles, winIntervals[1])}</td><td class="sample">${grouped(battles)}</td>
  </tr>`;
}

/** A battle's chances, which appear at once and sharpen. */
class OddsChart extends HeavyComponent {
  static properties = reactive("scenario", "brief");
  /** @type {CodemonScenario | undefined} */
  scenario;
  /** Only the overall chances. */
  brief = false;
  /** @type {Task<OddsJob>} */
  #task = new Task(this);
  #make = () => new OddsJob(this.scenario ?? "", { battles: this.brief ? 100_000 : 1_000_000 });

  willUpdate() {
    this.#task.follow(this.scenario, this.#make);
  }

  render() {
    const { job, running, state, error } = this.#task;
    const odds = job?.odds();
    const resume = () => {
      this.#task.clear();
      this.requestUpdate();
    };
    const [first, second] = this.scenario?.sides ?? [];
    return html`<div class="row spread"><h2>Odds</h2>
        <small>${counted(odds?.battles ?? 0, "battle")}${running ? " so far" : state === "done" ? "" : ", cancelled"}</small>
        ${this.brief ? nothing : button(running ? "Cancel" : "Run again", running ? () => this.#task.cancel() : resume)}</div>
      ${problem(error)}
      ${
        odds?.battles
          ? html`<table class="odds ${this.brief ? "brief" : ""}">
        <thead><tr><th>Weather</th><th class="side-0"><span class="mark">${first?.name}</span></th><th>Draw</th>
          <th class="side-1"><span class="mark">${second?.name}</span></th><th class="sample">Battles</th></tr></thead>
        <tbody>${[odds, ...(this.brief ? [] : (odds.byWeather ?? []))].map(row)}</tbody>
      </table>`
          : html`<p class="hint">No battle has ended yet.</p>`
      }
      ${this.brief ? nothing : html`<p class="hint">For the battle on stage, redrawing all that is left to the dice. ± is the 95% interval.</p>`}`;
  }
}

define("muster-odds", OddsChart);
