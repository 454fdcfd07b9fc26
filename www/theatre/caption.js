import { html } from "lit";

/** @import { Frame } from "../generated/wasm.js" */

/** @param {Frame["explanation"][number]} step */
const told = ({ rule, text }) => html`<span><b class="rule ${rule}-rule">${rule}</b> ${text}</span> `;

/** Each rule at work in the frame, with its numbers. @param {Frame} frame @param {boolean} racing */
export const caption = ({ explanation }, racing) =>
  html`<p class="caption">${racing ? "Top speed. Pause to see the rules at work." : explanation.map(told)}</p>`;

/** @param {Frame} frame */
export const spoken = ({ explanation }) => explanation.map((step) => step.text).join(" ");
