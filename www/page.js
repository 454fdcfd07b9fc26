/** @import { MusterGame } from "./game.js" */

const SETTINGS = { s: "scenario", view: "view", step: "step", theme: "theme", autoplay: "autoplay" };

/** What the game does only when it has a page to itself: follow the address, and talk to a parent frame. */
export class Page {
  #game;
  /** The element's own attributes, which hold where the address is silent. @type {Record<string, string | null>} */
  #defaults = {};
  #listening = new AbortController();
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    // Canvas resizes a frame on this message. Our height never depends on the frame's, so it settles.
    if (parent !== window)
      parent.postMessage({ subject: "lti.frameResize", height: Math.ceil(contentRect.height) }, "*");
  });

  /** @param {MusterGame} game */
  constructor(game) {
    this.#game = game;
    for (const name of Object.values(SETTINGS)) this.#defaults[name] = game.getAttribute(name);
    const { signal } = this.#listening;
    addEventListener("hashchange", () => this.#readAddress(), { signal });
    // reveal.js tells a frame when its slide comes and goes.
    addEventListener(
      "message",
      ({ data }) => {
        if (data === "slide:stop") game.pause();
        if (data === "slide:start" && game.autoplay) game.restart();
      },
      { signal },
    );
    this.#resizes.observe(game);
    this.#readAddress();
    document.body.style.margin = "0";
  }

  leave() {
    this.#listening.abort();
    this.#resizes.disconnect();
  }

  /** So that a reload opens the user's work and view, not the link that they came by. @param {Record<string, string | undefined>} changes */
  note(changes) {
    const address = new URLSearchParams(location.hash.slice(1));
    for (const [name, value] of Object.entries(changes)) {
      if (value) address.set(name, value);
      else address.delete(name);
    }
    const hash = `${address}` && `#${address}`;
    if (hash !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + hash);
  }

  /** Gives the page around the game its background. @param {string} colorScheme */
  paint(colorScheme) {
    Object.assign(document.documentElement.style, { colorScheme, background: "light-dark(#f6f0e4, #14121f)" });
  }

  #readAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    for (const [key, name] of Object.entries(SETTINGS)) {
      const value = address.get(key) ?? this.#defaults[name];
      if (value === null) this.#game.removeAttribute(name);
      else this.#game.setAttribute(name, value);
    }
  }
}
