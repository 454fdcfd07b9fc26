import { html, nothing } from "lit";
import "../codemon/odds.js";
import { whyEvicted } from "../codemon/party-builder.js";
import { cup, freshSeed } from "../generated/wasm.js";
import { Component, define, reactive } from "../lib/component.js";
import { button } from "../lib/controls.js";
import { artOf, icon } from "../lib/icon.js";
import { loadValid, storeForTab } from "../lib/storage.js";
import { gold } from "../sandbox/army-builder.js";

/** @import { Card, CupChoices, CupState, Offer, PickOffer, Round } from "../generated/wasm.js" */
/** @typedef {{ choices: Required<CupChoices>, phase: "draft" | "battle" | "fought" }} Run */

/** @param {number} seed @returns {Run} */
const newRun = (seed) => ({ choices: { version: 1, seed, draft: [], picks: [] }, phase: "draft" });

/** Throws unless the engine accepts the choices. @param {Run} run @returns {Run} */
function validRun({ choices: { seed, draft, picks }, phase }) {
  const choices = { ...newRun(seed).choices, draft: [...draft], picks: [...picks] };
  cup(choices);
  return { choices, phase };
}

/** @param {Card} card */
const face = ({ codemon, power }) =>
  html`${icon(artOf(codemon))}<span class="name">${codemon.name}</span><span>power ${power}</span><small>level ${codemon.level}</small>`;

/** @param {Card[]} party */
const powerOf = (party) => party.reduce((sum, card) => sum + card.power, 0);

/** Draft a party, then face the queue of rivals with a pick after each win. */
class Cup extends Component {
  static properties = reactive("run");
  /** Each tab keeps its own, and a new tab takes up the latest. */
  run = loadValid("cup", validRun, "sessionStorage") ?? loadValid("cup", validRun) ?? newRun(freshSeed());
  #choices = this.run.choices;
  #state = cup(this.#choices);

  /** @param {Run["phase"]} phase @param {Partial<CupChoices>} [changes] */
  #go(phase, changes) {
    if (changes) {
      this.#choices = { ...this.#choices, ...changes };
      this.#state = cup(this.#choices);
    }
    if (phase !== this.run.phase && phase !== "fought") this.focusOn(".stack");
    this.run = { choices: this.#choices, phase };
    storeForTab("cup", this.run);
  }

  /** @param {CupState} state */
  #draft({ offer, party, budget, gold: left, rivals }) {
    const { draft } = this.#choices;
    const ware = (/** @type {Offer} */ { card, price, affordable }, /** @type {number} */ index) => {
      const taken = draft.includes(index);
      const toggle = () =>
        (taken || affordable) &&
        this.#go("draft", { draft: taken ? draft.filter((one) => one !== index) : [...draft, index] });
      return html`<button class="token" aria-pressed=${taken} aria-disabled=${!taken && !affordable} @click=${toggle}>${face(card)}${gold(price)}</button>`;
    };
    return html`<section class="card stack side-0 draft" aria-label="Draft">
      <div><h2>${icon("crown")}Draft your party</h2>
        <p>Beat ${rivals.length} rivals in a row, from power ${rivals[0].power} up to ${rivals.at(-1)?.power}. Power (HP × mean damage) wins battles. Level only sets the price, and who is evicted when your party of ten takes on another.</p></div>
      <div class="tokens">${offer.map(ware)}</div>
      <div class="row spread"><span role="status">${gold(left)} of ${budget} left · ${party.length} drafted · power <b>${powerOf(party)}</b></span>
        <div class="row">${button("Another offer", () => this.#go("draft", newRun(freshSeed()).choices))}
          ${button("Enter the cup", () => this.#go("battle"), { kind: "primary", disabled: !party.length })}</div></div>
    </section>`;
  }

  /** @param {Round} round */
  #picks({ picks }) {
    const take = (/** @type {number} */ index) => this.#go("battle", { picks: [...this.#choices.picks, index] });
    const pick = (/** @type {PickOffer} */ { card, evicts }, /** @type {number} */ index) =>
      button(
        html`${face(card)}<small>${evicts.length ? `evicts ${evicts.join(" or ")}` : "there is room"}</small>`,
        () => take(index),
        { kind: "token" },
      );
    return html`<h3>Take one, or none</h3><div class="tokens picks">${picks.map(pick)}</div>${button("Take none", () => take(-1))}`;
  }

  /** @param {CupState} state @param {Round} round */
  #battle({ rounds, rivals, party, eviction, champion }, round) {
    const fought = this.run.phase === "fought";
    const redraft = (/** @type {number} */ seed) => this.#go("draft", newRun(seed).choices);
    const restart = html`<div class="row wrap">${button("Draft again", () => redraft(this.#choices.seed))}${button("New cup", () => redraft(freshSeed()))}</div>`;
    const rival = rivals[rounds.length - 1];
    const desk = html`<section class="card stack desk" aria-label="Cup">
      <div><h2>Round ${rounds.length} of ${rivals.length}</h2><p>Your power is ${powerOf(party)}, and ${rival.name} has ${rival.power}.</p></div>
      ${eviction && !fought ? html`<p class="notice">${whyEvicted(eviction)}</p>` : nothing}
      ${fought && round.picks.length ? this.#picks(round) : html`<muster-odds class="stack" .brief=${true} .scenario=${round.scenario}></muster-odds>`}
      <h3>Your party</h3><ol class="tokens" aria-label="Your party">${party.map((card) => html`<li class="token">${face(card)}</li>`)}</ol>
      ${restart}
    </section>`;
    const toPicks = () => /** @type {HTMLElement | null} */ (this.querySelector(".picks button"))?.focus();
    const finale = round.picks.length
      ? html`<p>Your party heals, and you may take on a new Codémon.</p>${button("See the picks", toPicks, { kind: "primary" })}`
      : html`<p><b>${champion ? "You have won the cup!" : `Your cup ends in round ${rounds.length}.`}</b></p>${restart}`;
    return html`<muster-theatre .scenario=${round.scenario} .desk=${desk} .finale=${finale} .onEnd=${() => this.#go("fought")}></muster-theatre>`;
  }

  render() {
    const round = this.run.phase !== "draft" && this.#state.rounds.at(-1);
    return html`<div class="stack" tabindex="-1">${round ? this.#battle(this.#state, round) : this.#draft(this.#state)}</div>`;
  }
}

define("muster-cup", Cup);
