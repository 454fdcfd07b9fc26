import { html, nothing } from "lit";
import { borrow } from "../engine.js";
import { TranscriptStream } from "../generated/wasm.js";
import { Component, define, reactive } from "../lib/component.js";
import { button, problem } from "../lib/controls.js";
import { download } from "../lib/files.js";
import { Task } from "../lib/task.js";

const SHOWN_CHARACTERS = 12_000;

/** Gathers a whole transcript outside the page's own memory. */
class Gathering {
  /** @type {Blob[]} */
  parts = [];

  /** @param {TranscriptStream} stream */
  constructor(stream) {
    this.stream = stream;
  }

  /** @param {number} milliseconds */
  work(milliseconds) {
    for (const deadline = performance.now() + milliseconds; performance.now() < deadline; ) {
      const chunk = this.stream.readToKeep();
      if (!chunk) return true;
      this.parts.push(new Blob([chunk]));
    }
    return false;
  }

  free() {
    this.stream.free();
  }
}

/** The text that a correct homework prints: its start on screen, and all of it as a file. */
class Transcript extends Component {
  static properties = reactive("scenario");
  /** @type {import("../generated/wasm.js").Scenario | string} */
  scenario = "";
  #start = "";
  /** @type {Task<Gathering>} */
  #saving = new Task(this, ({ parts }) => {
    if (this.#saving.running) return;
    download("expected.txt", parts);
    this.#saving.clear();
  });

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (!changed.has("scenario")) return;
    this.#saving.clear();
    this.#start = borrow(new TranscriptStream(this.scenario), (stream) => stream.read());
  }

  render() {
    const cut = this.#start.length > SHOWN_CHARACTERS;
    const text = cut ? this.#start.slice(0, this.#start.lastIndexOf("\n", SHOWN_CHARACTERS) + 1) : this.#start;
    const save = () => this.#saving.start(() => new Gathering(new TranscriptStream(this.scenario)));
    return html`<pre tabindex="0" role="group" aria-label="What a correct homework prints">${text}</pre>
      <div class="row spread"><small>What a correct homework prints${cut ? ": the start. The file has it all." : nothing}</small>
        ${this.#saving.running ? button("Cancel", () => this.#saving.clear()) : button("Download", save)}</div>
      ${problem(this.#saving.error)}`;
  }
}

define("muster-transcript", Transcript);
