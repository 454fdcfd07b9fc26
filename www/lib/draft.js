import { keysFrom, load, loadValid, store } from "./storage.js";

/**
 * @template Doc
 * @typedef {{ key: string, savedAt: number, edited: boolean, document: Doc }} Saved
 */

const MAX_UNDO = 200;

/**
 * A document being edited: validated on each change, undoable, and saved in this browser.
 * Nothing that a user has edited is ever overwritten by another document or by another tab.
 * @template Doc
 */
export class Draft {
  /** Whether the last change could not be saved. */
  unsaved = false;
  /** @type {Doc[]} */
  #history = [];
  /** What this tab last read or wrote. @type {Saved<Doc> | undefined} */
  #saved;
  #kind;
  #validate;

  /**
   * Opens on what was last saved, unless it is given a document.
   * @param {string} kind @param {(input: any) => Doc} validate @param {() => unknown} fallback @param {Doc} [given]
   */
  constructor(kind, validate, fallback, given) {
    this.#kind = kind;
    this.#validate = validate;
    if (!given) this.#saved = this.#read(load(kind, "sessionStorage")) ?? this.#newest();
    this.document = given || !this.#saved ? validate(given ?? fallback()) : this.#saved.document;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** The other edited documents of this kind, newest first, not yet validated. */
  others() {
    return this.#all().filter((saved) => saved.edited && saved.key !== this.#saved?.key);
  }

  /** Changes a copy, and keeps it if it is valid. @param {(document: Doc) => void} change @param {Doc} [from] */
  edit(change, from = this.document) {
    const copy = structuredClone(from);
    change(copy);
    this.#adopt(this.#validate(copy));
    this.#save(true);
  }

  /** Turns to another document. @param {unknown} input @param {Saved<Doc>} [saved] where it is stored already */
  open(input, saved) {
    this.#adopt(this.#validate(input));
    if (saved || this.#saved?.edited) this.#saved = saved;
    this.#save(saved?.edited ?? false);
  }

  undo() {
    this.document = this.#history.pop() ?? this.document;
    this.#save(true);
  }

  /** @param {Doc} document */
  #adopt(document) {
    this.#history = [...this.#history.slice(-MAX_UNDO), this.document];
    this.document = document;
  }

  /** @returns {Saved<Doc>[]} */
  #all() {
    const entries = keysFrom(`${this.#kind}:`).map((key) => ({ ...load(key), key }));
    return entries.filter((saved) => saved.document).sort((a, b) => b.savedAt - a.savedAt);
  }

  #newest() {
    for (const { key } of this.#all()) {
      const saved = this.#read(key);
      if (saved) return saved;
    }
  }

  /** @param {string} key @returns {Saved<Doc> | undefined} */
  #read(key) {
    return loadValid(key, (saved) => ({ ...saved, key, document: this.#validate(saved.document) }));
  }

  /** @param {boolean} edited */
  #save(edited) {
    const last = this.#saved;
    // If another tab has written here since, both versions are kept.
    const ours = last && load(last.key)?.savedAt === last.savedAt;
    const key = ours ? last.key : `${this.#kind}:${Math.random().toString(36).slice(2)}`;
    const saved = { savedAt: Math.max(Date.now(), (last?.savedAt ?? 0) + 1), edited, document: this.document };
    this.unsaved = !store(key, saved);
    if (this.unsaved) return;
    this.#saved = { ...saved, key };
    store(this.#kind, key, "sessionStorage");
  }
}
