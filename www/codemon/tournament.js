import { html, nothing } from "lit";
import { borrow } from "../engine.js";
import { Contestant, freshSeed, limits, randomParty, TournamentJob } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { button, problem, select } from "../lib/controls.js";
import { Draft } from "../lib/draft.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { icon } from "../lib/icon.js";
import { Task } from "../lib/task.js";
import { counted } from "../lib/text.js";
import { skillsIn } from "./party-builder.js";

/** @import { CodemonScenario, Entrant, Match } from "../generated/wasm.js" */

/** Matches shown at once, so that a hundred contestants stay light. */
const PAGE = 12;

/** Those who queue behind the two on stage. Throws unless the engine accepts each. @param {Entrant[]} queue */
const validQueue = (queue) =>
  queue.map((entrant) => {
    // Spread, since a bare string would pass as a name.
    const party = borrow(new Contestant({ ...entrant }), (contestant) => contestant.party);
    return { ...entrant, party };
  });

/** @param {number} number */
const rival = (number) => ({ name: `Rival ${number}`, party: randomParty(3, number) });

/** A queue of contestants, and the matches that leave one champion. */
class TournamentPanel extends HeavyComponent {
  static properties = reactive("scenario", "shown");
  /** @type {CodemonScenario | undefined} */
  scenario;
  /** @type {import("../sandbox/sandbox.js").Sandbox | undefined} */
  sandbox;
  shown = PAGE;
  /** @type {Draft<Entrant[]> | undefined} */
  #opened;
  /** @type {Task<TournamentJob>} */
  #task = new Task(this);

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("scenario")) this.#task.clear();
  }

  /** Opened in this piece's own turn, as it may hold a hundred parties. */
  get #queue() {
    this.#opened ??= new Draft("queue", validQueue, () => [3, 4, 5, 6, 7, 8].map(rival));
    return this.#opened;
  }

  get #contestants() {
    return [...(this.scenario?.sides ?? []), ...this.#queue.document];
  }

  /** @param {(queue: Entrant[]) => void} change */
  #edit(change) {
    this.#queue.edit(change);
    this.#task.clear();
  }

  /** @param {number} count */
  #addRivals(count) {
    const size = this.scenario?.sides[0].party.length || 3;
    this.#edit((queue) => {
      let number = Math.max(2, ...queue.map(({ name }) => Number(/^Rival (\d+)$/.exec(name)?.[1] ?? 0)));
      for (let added = 0; added < count; added++)
        queue.push({ name: `Rival ${++number}`, party: randomParty(size, freshSeed()) });
    });
  }

  /** @param {CodemonScenario} scenario */
  #run(scenario) {
    const { seed, dice, weather, hail } = scenario;
    // Everyone enters healed, and a skill's damage is what the builders last made it.
    const damages = new Map(skillsIn(scenario).map(({ name, damage }) => [name, damage]));
    const contestants = structuredClone(this.#contestants);
    for (const codemon of contestants.flatMap((one) => one.party)) {
      delete codemon.health;
      for (const skill of codemon.skills) {
        skill.damage = damages.get(skill.name) ?? skill.damage;
        damages.set(skill.name, skill.damage);
      }
    }
    this.shown = PAGE;
    this.#task.start(() => new TournamentJob({ seed, dice, weather, hail, contestants }));
  }

  /** @param {TournamentJob} job @param {Match} match @param {number} index */
  #match(job, { contestants, winner, advances, weather, turns }, index) {
    const names = contestants.map((entry) => this.#contestants[entry].name);
    const watch = () => this.sandbox?.watch(`Tournament match ${index + 1}: ${names.join(" v ")}`, job.scenario(index));
    return html`<li><button @click=${watch}>
      <span>${index + 1}. <b>${names[advances]}</b> ${winner === null ? "draws with, and outshouts," : "beats"} ${names[1 - advances]}</span>
      <small>${weather === "none" ? "" : `${weather}, `}${counted(turns, "turn")}</small></button></li>`;
  }

  /** @param {TournamentJob} job */
  #results(job) {
    const { matches, champion } = job.standings();
    const latest = matches
      .map((match, index) => /** @type {const} */ ([match, index]))
      .reverse()
      .slice(0, this.shown);
    return html`<p class="notice row" role="status">${
      champion === null
        ? `${counted(matches.length, "result")} of ${this.#contestants.length - 1} so far`
        : html`${icon("crown")}<span><b>${this.#contestants[champion].name}</b> is the champion. Choose a match to watch it.</span>`
    }</p>
      <ol class="entries" aria-label="Matches, latest first">${latest.map(([match, index]) => this.#match(job, match, index))}</ol>
      ${matches.length > this.shown ? button("Earlier matches", () => Object.assign(this, { shown: this.shown + 2 * PAGE })) : nothing}`;
  }

  render() {
    const { scenario } = this;
    if (!scenario) return nothing;
    const { job, running, error } = this.#task;
    const room = limits().queue - this.#contestants.length;
    const disabled = room <= 0;
    const others = this.#queue.document.map(({ name }, index) => /** @type {const} */ ([index, name]));
    return html`<div class="row spread"><h2>${icon("crown")}Tournament</h2><small>${this.#contestants.length} in the queue, seed ${scenario.seed}</small></div>
      <p class="hint">The front two battle. The winner heals and rejoins the back, until one is left.</p>
      <p class="queue" tabindex="0" role="group" aria-label="Queue, front first">${this.#contestants.map(({ name }) => name).join(" ‹ ")}</p>
      <div class="row wrap">
        ${button("Add a rival", () => this.#addRivals(1), { disabled })}
        ${button("Fill the queue", () => this.#addRivals(room), { disabled })}
        ${button("Queue a copy of the first contestant", () => this.#edit((queue) => queue.push(scenario.sides[0])), { disabled })}
        ${select("Remove", -1, [[-1, "Choose…"], [-2, "All behind the first two"], ...others], (index) => this.#edit((queue) => (index === -2 ? queue.splice(0) : queue.splice(index, 1))))}
        ${button(running ? "Cancel" : "Run the tournament", () => (running ? this.#task.cancel() : this.#run(scenario)), { kind: "primary" })}
      </div>
      ${problem(error)}${job ? this.#results(job) : nothing}`;
  }
}

define("muster-tournament", TournamentPanel);
