// Form controls. Each reports a change and then shows whatever value its owner renders, so a refused one snaps back.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { glyph } from "./icon.js";

/** @typedef {{ target: HTMLInputElement }} Changed */
/** @typedef {import("lit").TemplateResult | string} Label */

/** @param {Label} label @param {() => unknown} act @param {{ disabled?: boolean, kind?: string, name?: string }} [options] */
export const button = (label, act, { disabled = false, kind = "", name } = {}) =>
  // Not `disabled`, which would drop the focus of a keyboard user who has just pressed it.
  html`<button class=${kind} aria-label=${name ?? nothing} title=${name ?? nothing} aria-disabled=${disabled}
    @click=${() => disabled || act()}>${label}</button>`;

/** @param {string} name @param {string} path @param {() => unknown} act @param {boolean} [disabled] */
export const glyphButton = (name, path, act, disabled) => button(glyph(path), act, { name, disabled, kind: "square" });

export const GLYPHS = {
  left: "M11 2v12L3 8z",
  right: "M5 2v12l8-6z",
  plus: "M7 2h2v5h5v2H9v5H7V9H2V7h5z",
  minus: "M2 7h12v2H2z",
  cross: "M3.5 2L8 6.5L12.5 2L14 3.5L9.5 8l4.5 4.5l-1.5 1.5L8 9.5L3.5 14L2 12.5L6.5 8L2 3.5z",
};

/** @param {string} type @param {string | number | undefined} value @param {(text: string) => void} set @param {{ placeholder?: string, name?: string }} options */
function input(type, value, set, { placeholder, name }) {
  const shown = String(value ?? "");
  const commit = (/** @type {Changed} */ { target }) => {
    const typed = target.value;
    target.value = shown;
    set(typed);
  };
  return html`<input inputmode=${type} autocomplete="off" spellcheck="false" .value=${shown} aria-label=${name ?? nothing}
    placeholder=${placeholder ?? nothing} @change=${commit}>`;
}

/** @param {string} label @param {string | undefined} value @param {(text: string) => void} set @param {string} [placeholder] */
export const textField = (label, value, set, placeholder) =>
  html`<label class="field wide">${label}${input("text", value, set, { placeholder })}</label>`;

/**
 * What was typed, for the engine to judge: a number if it looks like one, and nothing if it is blank.
 * @param {string} text @returns {any}
 */
const typedNumber = (text) => (/^\s*-?[\d.]+\s*$/.test(text) ? Number(text) : text.trim() || undefined);

/** @param {string} label @param {number | string | undefined} value @param {(value: any) => void} set @param {string} [placeholder] */
export const numberField = (label, value, set, placeholder) =>
  html`<label class="field">${label}${input("numeric", value, (text) => set(typedNumber(text)), { placeholder })}</label>`;

/** @param {Label} label @param {string} name @param {number} value @param {number} max @param {(value: any) => void} set */
export const stepper = (label, name, value, max, set) => html`
  <div class="field"><span class="row">${label}</span><div class="stepper">
    ${glyphButton(`Less ${name}`, GLYPHS.minus, () => set(value - 1), value <= 0)}
    ${input("numeric", value, (text) => set(typedNumber(text)), { name })}
    ${glyphButton(`More ${name}`, GLYPHS.plus, () => set(value + 1), value >= max)}
  </div></div>`;

/**
 * @param {string} label @param {string | number} value @param {(readonly [string | number, string])[]} options
 * @param {(value: any) => void} set
 */
export const select = (label, value, options, set) => html`
  <label class="field choice"><span>${label}</span><select aria-label=${label}
    @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => set(options[target.selectedIndex][0])}>
    ${options.map(([option, text]) => html`<option .selected=${live(option === value)}>${text}</option>`)}
  </select></label>`;

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set */
export const checkbox = (label, checked, set) =>
  html`<label class="row"><input type="checkbox" .checked=${checked}
    @change=${(/** @type {Changed} */ { target }) => set(target.checked)}>${label}</label>`;

/**
 * Buttons of which one is pressed.
 * @template Value
 * @param {string} name @param {Value} value @param {(readonly [Value, Label])[]} options @param {(value: Value) => void} set
 */
export const switcher = (name, value, options, set) => html`
  <div class="switcher" role="group" aria-label=${name}>
    ${options.map(([option, label]) => html`<button aria-pressed=${option === value} @click=${() => set(option)}>${label}</button>`)}
  </div>`;

/** @param {string} message */
export const problem = (message) => (message ? html`<p class="problem" role="alert">${message}</p>` : nothing);

/** Text that can be selected where the clipboard is blocked. @param {string} label @param {string} text */
export function copyable(label, text) {
  const copy = async (/** @type {{ target: HTMLElement }} */ { target }) => {
    const [box, status] = [target.parentElement?.querySelector("textarea"), target.nextElementSibling];
    box?.select();
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (status)
      status.textContent = copied
        ? "Copied."
        : "The clipboard is blocked here. The text is selected: copy it yourself.";
  };
  return html`<div class="copyable">
    <label class="field wide">${label}<textarea readonly rows="2" .value=${text}></textarea></label>
    <button aria-label="Copy: ${label}" @click=${copy}>Copy</button><small role="status"></small>
  </div>`;
}
