import { Component } from "./component.js";

/** The pieces that wait to be drawn, first in line first, each with what lets it go on. @type {Map<Element, () => void>} */
const line = new Map();
let paint = 0;
let timer = 0;

/** Gives the first in line its turn after the next paint, so that it shares a task with nothing. */
function callNext() {
  cancelAnimationFrame(paint);
  clearTimeout(timer);
  const [first] = line.keys();
  if (!first) return;
  paint = requestAnimationFrame(() => {
    timer = window.setTimeout(() => release(first));
  });
}

/** @param {Element} piece */
function release(piece) {
  line.get(piece)?.();
  if (line.delete(piece)) callNext();
}

/**
 * A piece that is costly to draw. These take turns, one to a painted frame, so that no change holds the page for long.
 * The one that has the focus answers at once.
 */
export class HeavyComponent extends Component {
  constructor() {
    super();
    // Nobody should act on a picture that is out of date.
    for (const type of ["pointerdown", "focusin"]) this.addEventListener(type, () => release(this));
  }

  async scheduleUpdate() {
    if (this.isConnected && !this.matches(":focus-within")) {
      await new Promise((resolve) => {
        line.set(this, () => resolve(null));
        if (line.size === 1) callNext();
      });
    }
    super.scheduleUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    release(this);
  }
}
