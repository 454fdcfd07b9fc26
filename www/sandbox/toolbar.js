import { html, nothing } from "lit";
import { button, select } from "../lib/controls.js";
import { downloadJson, filePicker, readDocument } from "../lib/files.js";
import { forget } from "../lib/storage.js";
import { PRESETS, RANDOM } from "./presets.js";

/** @import { Workbench } from "./workbench.js" */
/** @typedef {(action: () => unknown) => void} Attempt Runs an action, and shows the engine's refusal if there is one. */

/** @param {Workbench} bench @param {Attempt} attempt */
function savedWork(bench, attempt) {
  const others = bench.draft.others();
  if (!others.length) return nothing;
  return html`<details class="saved"><summary>Your earlier battles (${others.length})</summary><ul>${others.map(
    (saved) => {
      const sides = Array.isArray(saved.document.sides) ? saved.document.sides : [];
      const title = `${sides.map((side) => side?.name).join(" v ")}, ${new Date(saved.savedAt).toString().slice(4, 21)}`;
      return html`<li class="row">${button(title, () => attempt(() => bench.open(saved.document, saved)))}
      ${button("Delete", () => attempt(() => forget(saved.key)), { name: `Delete ${title}` })}</li>`;
    },
  )}</ul></details>`;
}

/** @param {Workbench} bench @param {Attempt} attempt */
export function presetChooser(bench, attempt) {
  const presets = PRESETS[bench.rules];
  const names = Object.keys(presets).map((name) => /** @type {const} */ ([name, name]));
  return select("Preset", "", [["", "Choose a battle…"], ...names], (name) =>
    attempt(() => bench.open(presets[name]())),
  );
}

/** @param {string} label @param {Workbench} bench @param {Attempt} attempt */
export const openFile = (label, bench, attempt) =>
  filePicker(label, (file) => attempt(async () => bench.open(await readDocument(file))));

/** What acts on the battle as a whole. @param {Workbench} bench @param {Attempt} attempt */
export function toolbar(bench, attempt) {
  return html`<div class="row wrap toolbar">
      ${presetChooser(bench, attempt)}
      ${button("Random", () => attempt(() => bench.open(RANDOM[bench.rules]())))}
      ${button("Swap sides", () => attempt(() => bench.edit((scenario) => scenario.sides.reverse())))}
      ${button("Undo", () => attempt(() => bench.undo()), { disabled: !bench.draft.canUndo })}
      <span class="gap"></span>
      ${openFile("Open file", bench, attempt)}
      ${button("Save file", () => downloadJson(`${bench.rules}.json`, bench.scenario))}
    </div>
    ${bench.draft.unsaved ? html`<p class="hint">This browser's storage is blocked or full. To keep your work, use Save file or Share.</p>` : nothing}
    ${savedWork(bench, attempt)}`;
}
