import { html } from "lit";

/** @import { Frame } from "../generated/wasm.js" */

/** Each rule at work in the frame, with its numbers. @param {Frame} frame */
export const caption = ({ explanation }) => html`<p class="caption">
  ${explanation.map(({ rule, text }) => html`<span><b class="rule ${rule}-rule">${rule}</b> ${text}</span> `)}
</p>`;

/** @param {Frame} frame */
export const spoken = ({ explanation }) => explanation.map((step) => step.text).join(" ");
