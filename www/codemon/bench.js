import { html, nothing } from "lit";
import { freshSeed } from "../generated/wasm.js";
import { button, numberField, select } from "../lib/controls.js";
import { capital, grouped, SIDES } from "../lib/text.js";
import "./odds.js";
import "./party-builder.js";
import "./skill-search.js";
import "./tournament.js";

/** @import { CodemonScenario, Entrant } from "../generated/wasm.js" */
/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Workbench } from "../sandbox/workbench.js" */

/** @param {CodemonScenario} scenario */
function heal({ sides }) {
  for (const codemon of sides.flatMap((side) => side.party)) delete codemon.health;
}

/** @param {CodemonScenario} scenario */
const reseed = (scenario) => Object.assign(scenario, { seed: freshSeed(), skipDraws: undefined });

/** @param {Workbench} bench @param {Sandbox} sandbox */
export function codemonFinale(bench, sandbox) {
  const next = (/** @type {((scenario: CodemonScenario) => void)[]} */ ...changes) => {
    bench.edit((scenario) => changes.map((change) => change(scenario)));
    sandbox.focusOn(".show");
  };
  return html`<p>The damage stays until you heal.</p>
    <div class="row">${button("Heal", () => next(heal))}${button("Heal, with a new seed", () => next(heal, reseed), { kind: "primary" })}</div>`;
}

/** @param {CodemonScenario} scenario @param {(change: (scenario: CodemonScenario) => void) => void} edit */
function conditions(scenario, edit) {
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    edit((scenario) => Object.assign(scenario, { [field]: value === "" ? undefined : value }));
  const weathers = ["none", "sunny", "hail", "snow", "rain"].map(
    (name) => /** @type {const} */ ([name, capital(name)]),
  );
  const hurt = scenario.sides.some((side) => side.party.some((codemon) => "health" in codemon));
  return html`<section class="card row wrap conditions" aria-label="Conditions">
    ${numberField("Seed", scenario.seed, set("seed"))}${button("New seed", () => edit(reseed))}
    ${select("Weather", scenario.weather ?? "", [["", "Drawn"], ...weathers], set("weather"))}
    ${select(
      "Hail takes 1/16 of",
      scenario.hail ?? "",
      [
        ["current", "Current health"],
        ["maximum", "Maximum HP"],
      ],
      set("hail"),
    )}
    ${select(
      "rand() of",
      scenario.dice ?? "",
      [
        ["glibc", "Linux (glibc)"],
        ["macos", "macOS"],
        ["windows", "Windows"],
      ],
      set("dice"),
    )}
    <span class="gap"></span>${button("Heal both parties", () => edit(heal), { disabled: !hurt, kind: hurt ? "primary" : "" })}
    ${scenario.skipDraws ? html`<p class="hint">This battle starts ${grouped(scenario.skipDraws)} draws into the seed's stream.</p>` : nothing}
  </section>`;
}

/** @param {Workbench} bench @param {Sandbox} sandbox */
export function codemonBench(bench, sandbox) {
  const scenario = /** @type {CodemonScenario} */ (bench.current);
  const builder = (
    /** @type {0 | 1} */ side,
  ) => html`<muster-party-builder class="card builder side-${side}" .scenario=${scenario} .side=${side}
    .edit=${(/** @type {(coach: Entrant, all: CodemonScenario) => void} */ change) => bench.edit((all) => change(all.sides[side], all))}></muster-party-builder>`;
  return html`${conditions(scenario, (change) => sandbox.attempt(() => bench.edit(change)))}
    <div class="pair">${SIDES.map(builder)}</div>
    <div class="pair">
      <div class="stack"><muster-odds class="card stack" .scenario=${bench.scenario}></muster-odds>
        <muster-skill-search class="card stack" .scenario=${scenario}></muster-skill-search></div>
      <muster-tournament class="card stack" .scenario=${bench.scenario} .sandbox=${sandbox}></muster-tournament>
    </div>`;
}
