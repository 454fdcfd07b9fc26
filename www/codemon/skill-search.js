import { html, nothing } from "lit";
import { lookUpSkill } from "../generated/wasm.js";
import { define, reactive } from "../lib/component.js";
import { HeavyComponent } from "../lib/heavy-component.js";
import { skillsIn } from "./party-builder.js";

const MAX_MATCHES = 6;

class SkillSearch extends HeavyComponent {
  static properties = reactive("scenario", "query");
  /** @type {import("../generated/wasm.js").CodemonScenario | undefined} */
  scenario;
  query = "";

  render() {
    const { scenario } = this;
    if (!scenario) return nothing;
    const query = this.query.trim().toLowerCase();
    const names = [...new Set(skillsIn(scenario).map((skill) => skill.name))];
    const matches = query ? names.filter((name) => name.toLowerCase().includes(query)).slice(0, MAX_MATCHES) : [];
    const report = (/** @type {string} */ name) => {
      const found = lookUpSkill(scenario, name);
      return html`<p><b>${name}</b>, damage ${found?.damage}: ${found?.knownBy.map((one) => `${one.codemon} (${one.owner})`).join(", ")}</p>`;
    };
    const search = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      Object.assign(this, { query: target.value });
    return html`<label class="field"><h2>Who knows a skill?</h2><input type="search" placeholder=${names[0] ?? ""} @input=${search}></label>
      <div role="status">${query && !matches.length ? "Nobody in this battle knows such a skill." : matches.map(report)}</div>`;
  }
}

define("muster-skill-search", SkillSearch);
