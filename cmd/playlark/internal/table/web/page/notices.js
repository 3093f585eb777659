// Errors that stay while they are true, and messages that pass.

import { html, part, refill } from "./dom.js";

/** @import {State} from "./types.js" */

const toastElement = part("toast");
let timer = 0;
toastElement.addEventListener("click", () => (toastElement.hidden = true));

/**
 * @param {string} text
 * @param {boolean} failed
 */
export function toast(text, failed = false) {
  toastElement.textContent = text;
  toastElement.classList.toggle("failed", failed);
  toastElement.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (toastElement.hidden = true), Math.min(3000 + 40 * text.length, 12000));
}

/** @param {string} text its first line says where and what, and indented lines are source */
function errorBox(text) {
  const [headline, ...rest] = text.split("\n");
  const lines = rest.map((line) => html("div", { class: line.startsWith("    ") ? "source" : undefined }, line));
  return html("div", { class: "error" }, html("strong", {}, headline), ...lines);
}

/** @param {State} state */
export function showErrors(state) {
  const texts = state.designer?.errors.map((error) => error.text) ?? [];
  if (!state.designer && !state.scene && state.seats.length > 0) {
    texts.push("The table cannot be drawn just now, but play goes on.\nThe designer can see why.");
  }
  refill(part("errors"), texts, () => texts.map(errorBox));
}
