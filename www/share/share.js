import { html, nothing } from "lit";
import { encode } from "../generated/wasm.js";
import { Component, define, reactive } from "../lib/component.js";
import { button, checkbox, copyable, GLYPHS, glyphButton, select, textField } from "../lib/controls.js";
import { download } from "../lib/files.js";
import { iframeSnippet, link, scriptAddress, scriptSnippet, standalonePage } from "./snippets.js";

/** @typedef {{ document: Parameters<typeof encode>[0], title: string, step: number }} Subject A battle or a puzzle to pass on. */

/** Not modal: that would take the focus from the whole host page, and centre off screen in a tall frame. */
class Share extends Component {
  static properties = reactive("subject", "view", "atFrame", "autoplay", "home");
  /** @type {Subject | undefined} */
  subject;
  close = () => {};
  /** Whether the game has its page to itself. */
  ownsPage = false;
  view = "";
  atFrame = true;
  autoplay = false;
  /** Another address that serves the game. */
  home = "";

  /** @param {import("lit").PropertyValues} changed */
  updated(changed) {
    if (changed.has("subject")) /** @type {HTMLElement | null} */ (this.querySelector("dialog"))?.focus();
  }

  /** @param {KeyboardEvent} event */
  #closeOnEscape(event) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    this.close();
  }

  render() {
    if (!this.subject) return nothing;
    const { document, title, step } = this.subject;
    const battle = typeof document === "object" && "rules" in document;
    const opening = {
      s: encode(document),
      ...(battle && { view: this.view, step: this.atFrame ? step : 0, autoplay: this.autoplay }),
    };
    const page =
      this.home || (this.ownsPage || !scriptAddress ? location.href : new URL("index.html", scriptAddress).href);
    const script = (!this.home && scriptAddress) || page.replace(/[^/]*([?#].*)?$/, "muster.js");
    const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
      Object.assign(this, { [field]: value });
    const views = /** @type {[string, string][]} */ ([
      ["", "The whole sandbox"],
      ["replay", "The replay only"],
      ["check", "The checker"],
    ]);
    return html`<dialog open class="card stack" aria-label="Share and embed" tabindex="-1" @keydown=${this.#closeOnEscape}>
      <div class="row spread"><h2>Share and embed</h2>${glyphButton("Close", GLYPHS.cross, this.close)}</div>
      <div class="row wrap fields">
        ${
          battle
            ? [
                select("Show", this.view, views, set("view")),
                step ? checkbox(`Start at frame ${step}`, this.atFrame, set("atFrame")) : nothing,
                checkbox("Play at once", this.autoplay, set("autoplay")),
              ]
            : nothing
        }
        ${textField("Address of the game, if students reach it elsewhere", this.home, (home) => set("home")(home.trim()), "https://example.edu/muster/")}
      </div>
      ${
        /^https?:\/\/(?!localhost|127\.)/.test(page)
          ? nothing
          : html`<p class="notice">This address works on your computer only. Give the one where you host the game, or download the file below and upload that.</p>`
      }
      ${copyable("Link", link(page, opening))}
      ${copyable("Iframe, for Canvas and most course sites", iframeSnippet(page, opening, title))}
      ${copyable("Script, for pages that allow scripts", scriptSnippet(script, opening))}
      <div class="row wrap">${button("Download as one HTML file", () => download("muster.html", [standalonePage(opening, title)]), { kind: "primary" })}
        <small>It works offline. If this site blocks downloads, open the link in a tab of its own.</small></div>
    </dialog>`;
  }
}

define("muster-share", Share);
