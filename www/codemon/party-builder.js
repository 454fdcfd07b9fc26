import { html, nothing } from "lit";
import { borrow } from "../engine.js";
import { Contestant, catalogue, limits } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { button, GLYPHS, glyphButton, numberField, problem, switcher, textField } from "../lib/controls.js";
import { artOf, icon } from "../lib/icon.js";
import { Builder } from "../sandbox/builder.js";
import { backpack } from "./backpack.js";

/** @import { Codemon, CodemonScenario, Entrant, Eviction, Skill } from "../generated/wasm.js" */

/** @type {ReturnType<typeof catalogue> | undefined} */
let fetched;

/** The catalogue, taken from the engine when it is first shown. */
function stock() {
  fetched ??= catalogue();
  return fetched;
}

/** @param {Eviction} eviction */
export function whyEvicted({ codemon, ties }) {
  const reason = ties > 1 ? `drawn from the ${ties} who share the lowest` : "the lowest of all eleven";
  return `The party was full, so ${codemon.name} is evicted: level ${codemon.level}, ${reason}.`;
}

/** A name that is not taken. @param {string} name @param {{ name: string }[]} taken */
function unusedName(name, taken) {
  let candidate = name;
  for (let number = 2; taken.some((other) => other.name === candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** @param {CodemonScenario} scenario */
export const skillsIn = ({ sides }) => sides.flatMap((side) => side.party).flatMap((codemon) => codemon.skills);

/** One contestant: party, catalogue and backpack. @extends {Builder<Entrant>} */
class PartyBuilder extends Builder {
  static properties = reactive("tab");
  /** @type {CodemonScenario | undefined} */
  scenario;
  tab = "edit";
  #limits = limits();

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    super.willUpdate(changed);
    this.chosen = Math.max(0, Math.min(this.chosen, (this.scenario?.sides[this.side].party.length ?? 0) - 1));
  }

  /** Runs one of the assignment's operations on the party. @param {(contestant: Contestant) => void} operate @param {object} [afterwards] */
  #operate(operate, afterwards) {
    const change = (/** @type {Entrant} */ coach) =>
      borrow(new Contestant(coach), (contestant) => {
        operate(contestant);
        coach.party = contestant.party;
      });
    this.change(change, afterwards);
  }

  /** @param {Codemon} codemon @param {CodemonScenario} scenario */
  #add(codemon, scenario) {
    const { party } = scenario.sides[this.side];
    // A skill whose damage was edited keeps that damage for the newcomer.
    const skills = codemon.skills.map((skill) => skillsIn(scenario).find(({ name }) => name === skill.name) ?? skill);
    const name = unusedName(codemon.name, party);
    const afterwards = { chosen: party.length, news: `${name} joins the party.` };
    this.#operate((contestant) => {
      const eviction = contestant.add({ ...codemon, name, skills });
      if (eviction) afterwards.news = whyEvicted(eviction);
    }, afterwards);
  }

  /** @param {CodemonScenario} scenario */
  #catalogue(scenario) {
    const blank = { name: "Newmon", hp: 100, skills: [{ name: "Tackle", damage: 20 }] };
    const offer = (/** @type {Codemon} */ codemon) =>
      button(
        html`${icon(artOf(codemon))}<span class="name"><span class="unseen">Add </span>${codemon.name}</span><small>L${codemon.level ?? 0} · ${codemon.hp} HP</small>`,
        () => this.#add(codemon, scenario),
        { kind: "token" },
      );
    return html`<div class="tokens">${[...stock().codemon, blank].map(offer)}</div>`;
  }

  /** @param {Skill} skill @param {number} index @param {number} count */
  #skill(skill, index, count) {
    const skillsOf = (/** @type {Entrant} */ coach) => coach.party[this.chosen].skills;
    const rename = (/** @type {string} */ name) =>
      this.change((coach) => Object.assign(skillsOf(coach)[index], { name }));
    // One name means one damage, so everyone who knows the skill follows.
    const setDamage = (/** @type {number} */ damage) =>
      this.change((_, all) => {
        for (const same of skillsIn(all)) if (same.name === skill.name) same.damage = damage;
      });
    return html`<div class="row fields">${textField(`Skill ${index + 1}`, skill.name, rename)}${numberField("Damage", skill.damage, setDamage)}
      ${glyphButton(`Forget ${skill.name}`, GLYPHS.cross, () => this.change((coach) => skillsOf(coach).splice(index, 1)), count === 1)}</div>`;
  }

  /** @param {Codemon} codemon @param {CodemonScenario} scenario */
  #inspector(codemon, scenario) {
    const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
      this.change(({ party }) => Object.assign(party[this.chosen], { [field]: value }));
    const learn = () =>
      this.change(({ party }) =>
        party[this.chosen].skills.push({ name: unusedName("New Skill", skillsIn(scenario)), damage: 20 }),
      );
    return html`<div class="inspector stack" role="group" aria-label=${codemon.name}>
      <div class="row wrap fields">
        ${textField("Name", codemon.name, set("name"))}${textField("Type", codemon.type, set("type"))}
        ${numberField("Level", codemon.level, set("level"))}${numberField("HP", codemon.hp, set("hp"))}
        ${numberField("Health", codemon.health, set("health"), `${codemon.hp}`)}
      </div>
      <div class="skills">${codemon.skills.map((skill, index) => this.#skill(skill, index, codemon.skills.length))}</div>
      <div class="row wrap">
        ${button("Add skill", learn, { disabled: codemon.skills.length >= this.#limits.skills })}
        ${button("Evolve", () => this.#operate((contestant) => contestant.evolve(codemon)))}
        ${button("Heal", () => this.#operate((contestant) => contestant.heal(codemon)), { disabled: !("health" in codemon), name: `Heal ${codemon.name}` })}
        ${button("Remove", () => this.#operate((contestant) => contestant.remove(codemon)))}
      </div>
      <p class="hint">Type has no effect in battle, and level only decides who is evicted. A skill's damage changes for all who know it.</p>
    </div>`;
  }

  render() {
    const { scenario, tab } = this;
    if (!scenario) return nothing;
    const coach = scenario.sides[this.side];
    const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
      this.change((coach) => Object.assign(coach, { [field]: value }));
    const token = (/** @type {Codemon} */ codemon, /** @type {number} */ index) => {
      const { hp, health = hp, level } = codemon;
      const stats = html`<small>L${level} · ${health}/${hp}</small><i class="meter" .style=${`--share:${health / hp}`}></i>`;
      return this.token(index, codemon, `level ${level}, health ${health} of ${hp}`, stats);
    };
    const tabs = /** @type {[string, string][]} */ ([
      ["edit", "Edit"],
      ["add", "Catalogue"],
      ["pack", `Backpack (${coach.backpack?.length ?? 0})`],
    ]);
    const chosen = coach.party[this.chosen];
    return html`<section class="stack" aria-label="${this.side ? "Second" : "First"} contestant">
      <div class="row heading"><i class="mark"></i>${textField("Contestant", coach.name, set("name"))}
        ${numberField("Volume", coach.volume, set("volume"), "drawn")}<small>${coach.party.length} of ${this.#limits.party}</small></div>
      <div class="tokens" role="group" aria-label="Party">${coach.party.map(token)}</div>
      <p class=${this.news ? "notice" : "unseen"} role="status">${this.news}</p>${problem(this.error)}
      ${switcher("Show", tab, tabs, (tab) => Object.assign(this, { tab }))}
      ${
        tab === "pack"
          ? backpack(coach, stock().items, this.#limits.backpack, (change) => this.change(change))
          : tab === "edit" && chosen
            ? this.#inspector(chosen, scenario)
            : this.#catalogue(scenario)
      }
    </section>`;
  }
}

define("muster-party-builder", PartyBuilder);
