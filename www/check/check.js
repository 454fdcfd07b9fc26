import { html, nothing } from "lit";
import { createZip } from "littlezipper";
import { driver, encode, kitFiles } from "../generated/wasm.js";
import { Component, define, reactive } from "../lib/component.js";
import { button, checkbox, copyable, numberField, problem } from "../lib/controls.js";
import { download, filePicker } from "../lib/files.js";
import { forget, load, store } from "../lib/storage.js";
import { messageOf } from "../lib/text.js";
import { openFile, presetChooser } from "../sandbox/toolbar.js";
import "../theatre/theatre.js";
import { checkOutput } from "./checking.js";
import { verdictView } from "./verdict.js";

/** @import { Scenario, Verdict } from "../generated/wasm.js" */
/** @import { Workbench } from "../sandbox/workbench.js" */

/** The key of the last war that was given a driver, since its output may come after a reload. */
const DRIVEN = "driven";

/** Compares what a student's program printed with the battle, and opens the replay where they part. */
class Check extends Component {
  static properties = reactive("scenario", "verdict", "progress", "error", "source", "strict");
  /** @type {Workbench | undefined} */
  bench;
  /** @type {Scenario | undefined} */
  scenario;
  /** @type {Verdict | undefined} */
  verdict;
  /** How much of the output has been read, while a check runs. @type {number | undefined} */
  progress;
  error = "";
  strict = false;
  /** The driver on show. */
  source = "";
  /** What output is checked against: the battle, with its driver's cap on rounds if it has one. @type {Scenario | undefined} */
  #judged;
  /** @type {import("../theatre/theatre.js").Cue | undefined} */
  #cue;
  /** The output being checked. @type {Blob | undefined} */
  #reading;

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    const { scenario } = this;
    if (!changed.has("scenario") || !scenario) return;
    this.#judge(load(DRIVEN) === encode(scenario) ? driver(scenario).scenario : scenario);
  }

  /** @param {Scenario} scenario */
  #judge(scenario, source = "") {
    this.#reset();
    this.#judged = scenario;
    this.source = source;
  }

  #reset() {
    this.verdict = this.progress = this.#reading = this.#cue = undefined;
  }

  /** @type {import("../sandbox/toolbar.js").Attempt} */
  #attempt = async (action) => {
    this.error = "";
    try {
      await action();
    } catch (error) {
      this.#reset();
      this.error = messageOf(error);
    }
  };

  /** @param {Scenario} scenario @param {Blob} output */
  async #check(scenario, output) {
    this.#reset();
    this.#reading = output;
    const verdict = await checkOutput(scenario, output, this.strict, (fraction) => {
      if (this.#reading !== output) return false;
      this.progress = this.isConnected ? fraction : undefined;
      return this.isConnected;
    });
    if (!verdict) return;
    this.#cue = { round: verdict.round ?? 0 };
    Object.assign(this, { verdict, progress: undefined });
  }

  /** @param {Workbench} bench */
  #makeDriver(bench) {
    const { source, scenario } = driver(bench.scenario);
    if (bench.rules === "armies") store(DRIVEN, encode(bench.scenario));
    this.#judge(scenario, source);
  }

  /** @param {Workbench} bench */
  async #saveKit({ rules }) {
    const files = kitFiles(rules).map(({ path, text }) => ({ path, data: text }));
    download(`muster-kit-${rules}.zip`, [/** @type {BlobPart} */ (await createZip(files))]);
  }

  /** @param {Workbench} bench @param {Scenario} scenario */
  #battleStep(bench, scenario) {
    const attempt = this.#attempt;
    const { source } = this;
    const cap = (/** @type {number} */ maxRounds) =>
      attempt(() => {
        bench.edit((war) => Object.assign(war, { maxRounds }));
        forget(DRIVEN);
      });
    return html`<section class="card stack"><h2>1. Run this battle in your program</h2>
      <p><b>${scenario.sides[0].name}</b> against <b>${scenario.sides[1].name}</b>. Change it in the sandbox, or here:</p>
      <div class="row wrap">${presetChooser(bench, attempt)}${openFile("Open scenario", bench, attempt)}
        ${scenario.rules === "armies" ? numberField("Round limit", scenario.maxRounds, cap, "1000000") : nothing}</div>
      <p class="hint">A driver is a main() for this battle, to compile with your classes. The test kit has battles that expose every known mistake, a script that runs them all, and our rulings.</p>
      <div class="row wrap">${button("C++ driver", () => attempt(() => this.#makeDriver(bench)))}
        ${button("Download the test kit", () => attempt(() => this.#saveKit(bench)))}</div>
      ${source ? html`${copyable("driver.cpp", source)}<p>${button("Download driver.cpp", () => download("driver.cpp", [source]))}</p>` : nothing}
    </section>`;
  }

  /** @param {Scenario} scenario */
  #outputStep(scenario) {
    const check = (/** @type {Blob} */ output) => this.#attempt(() => this.#check(scenario, output));
    const pasted = () => /** @type {HTMLTextAreaElement} */ (this.querySelector(".printed")).value;
    return html`<section class="card stack"><h2>2. Give what it printed</h2>
      <label class="field">Your program's output<textarea class="printed" rows="6" spellcheck="false" wrap="off"></textarea></label>
      <div class="row wrap">${button("Check", () => check(new Blob([pasted()])), { kind: "primary" })}${filePicker("Check a file", check)}
        ${checkbox("Strict about spaces and line ends", this.strict, (strict) => Object.assign(this, { strict }))}</div>
      ${
        this.progress === undefined
          ? html`<p class="hint">It stays in your browser.</p>`
          : html`<div class="row"><progress aria-label="Checking" value=${this.progress}></progress>${button("Cancel", () => this.#reset())}</div>`
      }
    </section>`;
  }

  render() {
    const { bench, verdict } = this;
    const scenario = this.#judged;
    if (!bench || !scenario) return nothing;
    return html`<div class="stack">
      <div class="pair steps">${this.#battleStep(bench, scenario)}${this.#outputStep(scenario)}</div>${problem(this.error)}
      <div role="status" class=${verdict ? "card stack" : "unseen"}>${verdict ? verdictView(verdict) : nothing}
        ${verdict?.round && !verdict.ok ? html`<p class="hint">The replay below is open at the fight that went wrong. Step forward to see its arithmetic.</p>` : nothing}</div>
      <muster-theatre .scenario=${scenario} .cue=${this.#cue}></muster-theatre>
    </div>`;
  }
}

define("muster-check", Check);
