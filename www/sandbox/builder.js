import { html } from "lit";
import { reactive } from "../lib/component.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { artOf, icon } from "../lib/icon.js";
import { messageOf } from "../lib/text.js";

/**
 * What the builders of both rule sets share: a row of tokens with one chosen, and edits that may be refused.
 * @template Team
 */
export class Builder extends HeavyComponent {
  static properties = reactive("scenario", "side", "chosen", "error");
  /** @type {import("../generated/wasm.js").Side} */
  side = 0;
  /** Applies a change, or throws the engine's refusal. @type {(change: (team: Team, scenario: any) => void) => void} */
  edit = () => {};
  chosen = 0;
  error = "";
  /** What the last change has to report. */
  news = "";
  /** Holds once the changed scenario has come back. @type {{ chosen?: number, news?: string }} */
  #afterwards = {};

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (!changed.has("scenario")) return;
    Object.assign(this, { error: "", news: "" }, this.#afterwards);
    this.#afterwards = {};
  }

  /** @param {(team: Team, scenario: any) => void} change @param {{ chosen?: number, news?: string }} [afterwards] */
  change(change, afterwards = {}) {
    try {
      this.edit(change);
      this.#afterwards = afterwards;
    } catch (error) {
      this.error = messageOf(error);
      this.requestUpdate();
    }
  }

  /** @param {number} index @param {Parameters<typeof artOf>[0] & { name: string }} unit @param {string} inWords @param {unknown} stats */
  token(index, unit, inWords, stats) {
    return html`<button class="token" aria-pressed=${index === this.chosen} title="${unit.name}: ${inWords}"
      @click=${() => Object.assign(this, { chosen: index })}>${icon(artOf(unit))}<span class="name">${unit.name}</span>
      ${stats}</button>`;
  }
}
