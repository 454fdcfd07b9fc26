import { html, svg } from "lit";
import { art } from "../generated/art.js";

/** A decorative picture from the art sheet. @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 192 192" aria-hidden="true">${art[name].map(
    ([fill, path, evenOdd]) => svg`<path fill=${fill} d=${path} fill-rule=${evenOdd ? "evenodd" : "nonzero"}/>`,
  )}</svg>`;

/** A one-colour symbol for a button, on a grid of 16. @param {string} path */
export const glyph = (path) => html`<svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d=${path}/></svg>`;

const CREATURES = "fire earth water stone air deep spike fossil light ice ghost dragon bug steel electric slime".split(
  " ",
);

/**
 * The art for a soldier or a Codémon. One of an unknown type gets a creature by its name.
 * @param {{ class: string } | { name: string, type?: string }} unit
 */
export function artOf(unit) {
  if ("class" in unit) return unit.class;
  const hash = [...unit.name].reduce((sum, character) => sum + character.charCodeAt(0), 0);
  return CREATURES.find((type) => type === unit.type?.trim().toLowerCase()) ?? CREATURES[hash % CREATURES.length];
}

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** The picture as pixels, for drawing hundreds of it. @param {string} name @param {number} pixels */
export function sprite(name, pixels) {
  // Powers of two keep the cache small however the page is resized.
  const size = 2 ** Math.ceil(Math.log2(Math.max(pixels, 16)));
  let canvas = sprites.get(name + size);
  if (!canvas) {
    canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(size / 192, size / 192);
    for (const [fill, path, evenOdd] of art[name]) {
      pen.fillStyle = fill;
      pen.fill(new Path2D(path), evenOdd ? "evenodd" : "nonzero");
    }
    sprites.set(name + size, canvas);
  }
  return canvas;
}
