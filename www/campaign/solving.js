import { html, nothing } from "lit";
import { button, problem } from "../lib/controls.js";
import { grouped } from "../lib/text.js";

/** @import { SolveJob } from "../generated/wasm.js" */
/** @import { Task } from "../lib/task.js" */

/** The proven par: null if nothing in the budget wins, and undefined while it is not known. @param {Task<SolveJob>} task */
export const parOf = ({ job, state }) => (state === "done" ? (job?.solution()?.cost ?? null) : undefined);

/** How the solver is getting on. @param {Task<SolveJob>} task @param {number} budget */
export function solving(task, budget) {
  if (task.error || !task.job) return problem(task.error);
  const [par, { provenAbove, armiesTried }] = [parOf(task), task.job.progress()];
  if (par !== undefined) {
    return html`<p class="notice" role="status">${par === null ? "Proven: no army within this budget wins." : `Proven par: ${par} gold.`}</p>`;
  }
  return html`<div class="row spread">
    ${task.running ? html`<progress aria-label="Search for the par" max=${budget} value=${provenAbove}></progress>` : nothing}
    <small>${task.running ? "Searching" : "Stopped"}: nothing wins for ${provenAbove} gold or less, of ${grouped(armiesTried)} armies tried.</small>
    ${task.running ? button("Cancel", () => task.cancel()) : nothing}</div>`;
}
