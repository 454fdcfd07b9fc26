import { LitElement } from "lit";

/** A piece of the game. It renders into `<muster-game>`'s shadow root, and so shares its styles. */
export class Component extends LitElement {
  createRenderRoot() {
    return this;
  }

  /** Moves the focus within this piece, after a control that had it has gone. @param {string} selector */
  async focusOn(selector) {
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.querySelector(selector))?.focus({ preventScroll: true });
  }
}

/** Declares reactive properties that have no attributes. @param {string[]} names */
export const reactive = (...names) => Object.fromEntries(names.map((name) => [name, { attribute: false }]));

/** A host page may run the script twice. @param {string} name @param {CustomElementConstructor} element */
export function define(name, element) {
  if (!customElements.get(name)) customElements.define(name, element);
}

/** Tells the host page. @param {Element} source @param {string} type @param {unknown} detail */
export function announce(source, type, detail) {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
