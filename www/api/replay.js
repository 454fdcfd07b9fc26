import { borrow } from "../engine.js";
import { outcome, ReplayJob, TranscriptStream } from "../generated/wasm.js";

/** @import { Casualty, Frame, Outcome, Scenario } from "../generated/wasm.js" */

/**
 * Only the replays last used keep engine memory; any other is played again when asked.
 * Finalizers would not do, as they never run during a long synchronous loop.
 * @type {Map<Replay, ReplayJob>}
 */
const open = new Map();
const MAX_OPEN = 8;

/** A finished battle. */
export class Replay {
  /** As text, so that later changes to the caller's object do not reach it. */
  #scenario;

  /** @param {Scenario | string} scenario */
  constructor(scenario) {
    /** @type {Outcome} */
    this.outcome = outcome(scenario);
    this.#scenario = typeof scenario === "string" ? scenario : JSON.stringify(scenario);
  }

  /** The number of frames. @returns {number} */
  get length() {
    return this.#job().length;
  }

  /** The whole state at a frame, and what has just happened. @param {number} index @returns {Frame} */
  frame(index) {
    return this.#job().frame(index);
  }

  /** Who fell to whom, and at which frame. @returns {Casualty[]} */
  deathLog() {
    return this.#job().casualties();
  }

  /** The text that a correct homework solution prints. Throws past 256 MB. @returns {string} */
  transcript() {
    return borrow(new TranscriptStream(this.#scenario), (stream) => {
      let text = "";
      for (let chunk = stream.readToKeep(); chunk; chunk = stream.readToKeep()) text += chunk;
      return text;
    });
  }

  /** The transcript in chunks of whole lines, at any length. @returns {Generator<string, void>} */
  *transcriptChunks() {
    const stream = new TranscriptStream(this.#scenario);
    try {
      for (let chunk = stream.read(); chunk; chunk = stream.read()) yield chunk;
    } finally {
      stream.free();
    }
  }

  #job() {
    let job = open.get(this);
    if (!job) {
      job = new ReplayJob(this.#scenario);
      job.work(Infinity);
    }
    open.delete(this);
    open.set(this, job);
    for (const [replay, oldest] of open) {
      if (open.size <= MAX_OPEN) break;
      open.delete(replay);
      oldest.free();
    }
    return job;
  }
}
