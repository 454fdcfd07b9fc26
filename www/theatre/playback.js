import { ReplayJob } from "../generated/wasm.js";
import { Task } from "../lib/task.js";

/** @import { Casualty, Frame, PowerSample, Scenario } from "../generated/wasm.js" */

/** @type {[speed: number, label: string][]} */
export const SPEEDS = [
  [0.5, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [16, "16×"],
  [Infinity, "Max"],
];

/** How long a frame stays at 1×, where that is not the usual. @type {Record<string, number>} */
const BEATS_MS = { start: 200, meet: 900, standoff: 700, hail: 1100 };
const USUAL_BEAT_MS = 1500;
/** Below this a move would be a flash, and more than three a second are harmful. */
const SHORTEST_ANIMATION_MS = 340;
/** At top speed, frames are skipped so that any battle takes at most so many. */
const DRAWS_AT_TOP_SPEED = 900;

/** Where a replay stands and how it moves. Every move goes through `#show`. */
export class Playback {
  /** @type {Frame | undefined} */
  frame;
  /** Frame 0, which the bars take their full lengths from. @type {Frame | undefined} */
  opening;
  /** @type {Casualty[]} */
  casualties = [];
  /** @type {PowerSample[]} */
  powerCurve = [];
  length = 1;
  speed = 1;
  playing = false;
  /** Whether this frame was reached by one step forward. */
  #stepped = false;
  /** The frame asked for, which a long battle may not have reached yet. */
  #wanted = 0;
  /** @type {Scenario | undefined} */
  #scenario;
  #timer = 0;
  #paint = 0;
  #host;
  #task;
  #atEnd;

  /** @param {import("lit").LitElement} host @param {(replay: ReplayJob) => void} atEnd */
  constructor(host, atEnd) {
    this.#host = host;
    this.#atEnd = atEnd;
    this.#task = /** @type {Task<ReplayJob>} */ (new Task(host, (replay) => this.#catchUp(replay)));
    host.addController(this);
  }

  get index() {
    return this.frame?.index ?? 0;
  }

  get complete() {
    return this.#task.state === "done";
  }

  get ended() {
    return this.frame?.event.kind === "end";
  }

  get beat() {
    return (BEATS_MS[this.frame?.event.kind ?? ""] ?? USUAL_BEAT_MS) / (this.playing ? this.speed : 1);
  }

  /** Whether frames go by too fast for any of their words to be read. */
  get racing() {
    return this.playing && this.speed === Infinity;
  }

  get animated() {
    return this.#stepped && this.beat >= SHORTEST_ANIMATION_MS;
  }

  /** @param {Scenario} scenario */
  follow(scenario) {
    if (scenario !== this.#scenario) {
      this.pause();
      this.#scenario = scenario;
      this.frame = this.opening = undefined;
      this.#wanted = 0;
    }
    this.#task.follow(scenario, () => new ReplayJob(scenario));
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.#show(index);
  }

  /** @param {number} round */
  seekRound(round) {
    this.seek(this.#task.job?.frameOfRound(round) ?? 0);
  }

  play() {
    if (this.ended) this.#show(0);
    this.playing = true;
    this.#schedule(BEATS_MS.start);
  }

  pause() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#paint);
    this.playing = false;
    this.#host.requestUpdate();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    if (this.playing) this.#schedule(0);
    this.#host.requestUpdate();
  }

  hostDisconnected() {
    this.pause();
  }

  /** One step for each painted frame, so a hidden tab waits and has nothing to catch up on. @param {number} delay */
  #schedule(delay) {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#paint);
    const step = () => {
      const stride = this.racing ? Math.ceil(this.length / DRAWS_AT_TOP_SPEED) : 1;
      this.#show(this.index + stride);
      if (this.playing) this.#schedule(this.beat);
    };
    const atNextPaint = () => {
      this.#paint = requestAnimationFrame(step);
    };
    if (delay > 0) this.#timer = window.setTimeout(atNextPaint, delay);
    else atNextPaint();
    this.#host.requestUpdate();
  }

  /** @param {ReplayJob} replay */
  #catchUp(replay) {
    this.length = replay.length;
    this.casualties = replay.casualties();
    this.powerCurve = replay.powerCurve();
    this.opening ??= replay.frame(0);
    this.#show(this.#wanted);
  }

  /** @param {number} wanted */
  #show(wanted) {
    const replay = this.#task.job;
    this.#wanted = Math.max(0, wanted);
    const index = Math.min(this.#wanted, this.length - 1);
    if (!replay || index === this.frame?.index) return;
    this.#stepped = index === this.index + 1;
    this.frame = index === 0 ? this.opening : replay.frame(index);
    this.#host.requestUpdate();
    if (!this.ended) return;
    this.pause();
    this.#atEnd(replay);
  }
}
