import { html, nothing } from "lit";
import { button, switcher } from "../lib/controls.js";
import { grouped, SIDES } from "../lib/text.js";
import "./army-builder.js";
import "./counter.js";
import "./puzzle-setter.js";

/** @import { ArmiesScenario, Roster } from "../generated/wasm.js" */

/** @param {import("./workbench.js").Workbench} bench @param {import("./sandbox.js").Sandbox} sandbox */
export function armiesBench(bench, sandbox) {
  const scenario = /** @type {ArmiesScenario} */ (bench.current);
  const enemy = scenario.sides[sandbox.target];
  const builder = (
    /** @type {0 | 1} */ side,
  ) => html`<muster-army-builder class="card builder side-${side}" .scenario=${scenario} .side=${side}
    .edit=${(/** @type {(army: Roster) => void} */ change) => bench.edit(({ sides }) => change(sides[side]))}></muster-army-builder>`;
  const deploy = (/** @type {Roster} */ army) => {
    // As a new battle, so that the army it replaces stays among the saved ones.
    bench.open({ rules: "armies", sides: [army, enemy] });
    sandbox.target = 1;
    sandbox.showStage();
  };
  const armies = SIDES.map(
    (side) => /** @type {const} */ ([side, html`<span class="mark side-${side}">${scenario.sides[side].name}</span>`]),
  );
  const lift = () => bench.edit((war) => Object.assign(war, { maxRounds: undefined }));
  return html`${scenario.maxRounds === undefined ? nothing : html`<p class="notice row spread">This war has a round limit of ${grouped(scenario.maxRounds)}.${button("Lift the limit", lift)}</p>`}
    <div class="pair">${SIDES.map(builder)}</div>
    <section class="card stack" aria-label="Puzzles">
      <div class="row wrap"><h2>Make a puzzle of</h2>${switcher("Army to beat", sandbox.target, armies, (target) => Object.assign(sandbox, { target }))}</div>
      <div class="pair"><muster-counter class="stack inspector" .enemy=${enemy} .deploy=${deploy}></muster-counter>
        <muster-puzzle-setter class="stack inspector" .enemy=${enemy} .outlets=${sandbox.outlets}></muster-puzzle-setter></div>
    </section>`;
}
