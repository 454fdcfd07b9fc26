import { html, nothing } from "lit";
import { button, glyphButton, switcher } from "./lib/controls.js";
import { icon } from "./lib/icon.js";

/** @type {[string, string][]} */
export const VIEWS = [
  ["sandbox", "Sandbox"],
  ["campaign", "Campaign"],
  ["check", "Check my program"],
];
/** @type {[import("./sandbox/presets.js").Rules, import("lit").TemplateResult][]} */
const RULE_SETS = [
  ["armies", html`${icon("warrior")}Armies`],
  ["codemon", html`${icon("fire")}Codémon`],
];
const HALF_DISC = "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z";

/**
 * @param {import("./sandbox/workbench.js").Workbench} bench
 * @param {{ view: string, hasPuzzle: boolean, ownsPage: boolean }} state a host page has a top heading of its own
 * @param {{ show: (view: string) => void, share: () => void, flipTheme: () => void }} actions
 */
export const masthead = (
  bench,
  { view, hasPuzzle, ownsPage },
  { show, share, flipTheme },
) => html`<div class="masthead">
  ${ownsPage ? html`<h1 class="logo">${icon("swords")}Muster</h1>` : html`<b class="logo">${icon("swords")}Muster</b>`}
  ${switcher("View", view, hasPuzzle ? [["puzzle", "Puzzle"], ...VIEWS] : VIEWS, show)}<span class="gap"></span>
  ${view === "sandbox" || view === "check" ? switcher("Rule set", bench.rules, RULE_SETS, (rules) => bench.switchTo(rules)) : nothing}
  <div class="row tools">${button("Share", share, { kind: "share" })}
    ${glyphButton("Switch between light and dark", HALF_DISC, flipTheme)}</div>
</div>`;
