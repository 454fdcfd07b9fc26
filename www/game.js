import { html, LitElement, nothing, unsafeCSS } from "lit";
import "./campaign/campaign.js";
import "./campaign/challenge.js";
import "./check/check.js";
import { init } from "./engine.js";
import { freshSeed, seedDice } from "./generated/wasm.js";
import { define, reactive } from "./lib/component.js";
import { button } from "./lib/controls.js";
import { messageOf } from "./lib/text.js";
import { masthead, VIEWS } from "./masthead.js";
import { readGiven, whyNoEngine } from "./opening.js";
import { Page } from "./page.js";
import { firstPreset } from "./sandbox/presets.js";
import "./sandbox/sandbox.js";
import { Workbench } from "./sandbox/workbench.js";
import "./share/share.js";
import styles from "./styles.css";

/** @import { Puzzle, Scenario } from "./generated/wasm.js" */

/** Keys that the game has no use for, and that a presenter's clicker or a host's dialog needs. */
const HOST_KEYS = /^(Tab|Escape|Page|F\d)/;

/** `<muster-game>`: reads its attributes, loads the engine and shows one view. */
export class MusterGame extends LitElement {
  static styles = unsafeCSS(styles);
  static properties = {
    view: {},
    scenario: {},
    step: {},
    theme: {},
    autoplay: { type: Boolean },
    ...reactive("ready", "failure", "sharing"),
  };
  /** @type {string | null} */
  view = null;
  /** A link's code or JSON, of a scenario or a puzzle. @type {string | object | null} */
  scenario = null;
  /** @type {string | number | null} */
  step = null;
  /** @type {string | null} */
  theme = null;
  autoplay = false;
  ready = false;
  /** Why there is nothing to show. */
  failure = "";
  /** @type {import("./share/share.js").Subject | undefined} */
  sharing;
  /** @type {Workbench | undefined} */
  #bench;
  /** @type {Puzzle | undefined} */
  #puzzle;
  /** Whether the user has turned from the puzzle to another view. */
  #leftPuzzle = false;
  /** @type {import("./theatre/theatre.js").Cue | undefined} */
  #cue;
  /** @type {Page | undefined} */
  #page;

  connectedCallback() {
    super.connectedCallback();
    if (this.hasAttribute("page")) this.#page = new Page(this);
    init().then(
      () => Object.assign(this, { ready: true }),
      (error) => Object.assign(this, { failure: whyNoEngine(error) }),
    );
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#page?.leave();
  }

  get #theatre() {
    return /** @type {import("./theatre/theatre.js").Theatre | null} */ (
      this.renderRoot?.querySelector("muster-theatre")
    );
  }

  /** Goes back to `step`, and plays if `autoplay` says so. */
  restart() {
    const play = this.autoplay && !matchMedia("(prefers-reduced-motion)").matches;
    this.#cue = { step: Math.floor(Number(this.step)) || 0, play };
    this.requestUpdate();
  }

  pause() {
    this.#theatre?.playback.pause();
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (!this.ready) return;
    const any = (/** @type {string[]} */ ...names) => names.some((name) => changed.has(name));
    if (any("ready", "scenario")) this.#open();
    if (any("ready", "scenario", "step", "autoplay")) this.restart();
  }

  updated() {
    this.#page?.paint(this.#scheme);
  }

  get #scheme() {
    return this.theme === "dark" || this.theme === "light" ? this.theme : "light dark";
  }

  #open() {
    this.#puzzle = this.sharing = undefined;
    this.#leftPuzzle = false;
    this.failure = "";
    /** @type {Scenario | undefined} */
    let given;
    try {
      ({ scenario: given, puzzle: this.#puzzle } = readGiven(this.scenario, !!this.#page));
    } catch (error) {
      this.failure = `This battle cannot be opened: ${messageOf(error)}.`;
    }
    seedDice({ seed: freshSeed() });
    this.#bench = new Workbench(given ?? (this.view === "replay" ? firstPreset("armies") : undefined), () => {
      this.#cue = this.sharing = undefined;
      this.#page?.note({ s: undefined, step: undefined, autoplay: undefined });
      this.requestUpdate();
    });
  }

  /** @param {string} view */
  #show = (view) => {
    this.#leftPuzzle = view !== "puzzle";
    if (this.#leftPuzzle) this.view = view;
    this.sharing = this.#cue = undefined;
    this.#page?.note({ view: view === "sandbox" || view === "puzzle" ? undefined : view });
    this.requestUpdate();
  };

  #shareStage = () => {
    const challenge = /** @type {{ puzzle?: Puzzle } | null} */ (this.renderRoot.querySelector("muster-challenge"));
    const scenario = this.#theatre?.scenario ?? this.#bench?.scenario;
    if (challenge?.puzzle) this.#sharePuzzle(challenge.puzzle);
    else if (scenario) {
      const title = `Muster: ${scenario.sides.map((side) => side.name).join(" v ")}`;
      this.sharing = { document: scenario, title, step: this.#theatre?.playback.index ?? 0 };
    }
  };

  /** @param {Puzzle} puzzle */
  #sharePuzzle(puzzle) {
    this.sharing = { document: puzzle, title: `Muster puzzle: ${puzzle.title ?? puzzle.enemy.name}`, step: 0 };
  }

  /** @type {import("./sandbox/puzzle-setter.js").PuzzleOutlets} */
  #outlets = {
    share: (puzzle) => this.#sharePuzzle(puzzle),
    play: (puzzle) => {
      this.#puzzle = puzzle;
      this.#leftPuzzle = false;
      this.#closeShare();
      this.requestUpdate();
    },
  };

  #closeShare = () => {
    this.sharing = undefined;
    /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(".share"))?.focus();
  };

  #flipTheme = () => {
    const dark =
      this.theme === "dark" || (this.theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
    this.theme = dark ? "light" : "dark";
    this.#page?.note({ theme: this.theme });
  };

  /** Hosts such as mdBook and reveal.js would turn their pages on these. @param {KeyboardEvent} event */
  #keepKey(event) {
    if (!HOST_KEYS.test(event.key)) event.stopPropagation();
  }

  #content() {
    const bench = this.#bench;
    if (this.failure) {
      const leave = () => {
        this.#page?.note({ s: undefined });
        this.removeAttribute("scenario");
      };
      return html`<div class="card stack"><p class="problem" role="alert">${this.failure}</p>
        ${this.ready && this.#page ? html`<p>${button("Open the game without it", leave)}</p>` : nothing}</div>`;
    }
    if (!bench) return html`<p class="hint">Loading Muster…</p>`;
    const { scenario } = bench;
    const challenge = this.#puzzle && html`<muster-challenge .puzzle=${this.#puzzle}></muster-challenge>`;
    if (this.view === "replay") {
      return html`${this.#page ? html`<h1 class="unseen">Muster</h1>` : nothing}
        ${challenge ?? html`<muster-theatre .compact=${true} .scenario=${scenario} .cue=${this.#cue}></muster-theatre>`}`;
    }
    const named = VIEWS.find(([view]) => view === this.view)?.[0] ?? "sandbox";
    const view = challenge && !this.#leftPuzzle ? "puzzle" : named;
    const body = {
      puzzle: challenge,
      sandbox: html`<muster-sandbox .bench=${bench} .scenario=${scenario} .cue=${this.#cue} .outlets=${this.#outlets}></muster-sandbox>`,
      campaign: html`<muster-campaign></muster-campaign>`,
      check: html`<muster-check .bench=${bench} .scenario=${scenario}></muster-check>`,
    }[view];
    const actions = { show: this.#show, share: this.#shareStage, flipTheme: this.#flipTheme };
    return html`${masthead(bench, { view, hasPuzzle: !!challenge, ownsPage: !!this.#page }, actions)}
      ${this.sharing ? html`<muster-share .subject=${this.sharing} .ownsPage=${!!this.#page} .close=${this.#closeShare}></muster-share>` : nothing}
      ${body}`;
  }

  render() {
    return html`<div class="app ${this.view === "replay" ? "bare" : ""}" lang="en" dir="ltr" .style=${`color-scheme:${this.#scheme}`}
      @keydown=${this.#keepKey} @keyup=${this.#keepKey} @keypress=${this.#keepKey}><div class="stack">${this.#content()}</div></div>`;
  }
}

define("muster-game", MusterGame);
