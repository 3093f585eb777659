// The match's log, with each roll.

import { operate } from "./console.js";
import { button, coloured, html, keepingEnd, part, refill } from "./dom.js";
import { smallDie } from "./panels.js";

/** @import {LogLine, LogStep, State} from "./types.js" */

/** @param {string} text such as "roll 2d6: 3, 4 → 7" */
function chance(text) {
  const [, dice, faces, rest] = /^(roll \d*d6(?![\d%]).*?: )([1-6](?:, [1-6]){0,19})( → .*)?$/.exec(text) ?? [];
  return faces ? [dice, ...faces.split(", ").map(smallDie), rest] : [text];
}

/**
 * @param {LogLine} line
 * @param {State} state
 */
function logLine({ kind, text, private: secret }, state) {
  const seat = kind === "answer" && state.seats.find(({ name }) => text.startsWith(`${name}> `));
  const words = seat ? [coloured(html("b", {}, seat.name), seat.colour), text.slice(seat.name.length + 1)] : kind === "chance" ? chance(text) : [text];
  return html("p", { class: kind }, ...words, secret && kind !== "print" && html("small", { title: "Not every seat sees this" }, "secret"));
}

/**
 * @param {LogStep} step
 * @param {State} state
 */
function stepContents({ step, lines }, state) {
  const back = state.designer && button(String(step), () => operate("seek", { number: String(step) }), { class: "bare", title: `Go back to step ${step}`, tabindex: -1 });
  return [back, ...lines.map((line) => logLine(line, state))];
}

const RECENT_LINES = 3;

/** @type {Map<number, HTMLElement>} */
let items = new Map();

/** @param {State} state */
export function showLog(state) {
  const list = part("log");
  const colours = state.seats.map((seat) => seat.colour);
  const recent = state.log.slice(-RECENT_LINES).flatMap((step) => step.lines).slice(-RECENT_LINES);
  refill(part("recent"), recent, () => recent.map((line) => logLine(line, state)));
  keepingEnd(part("log-tab"), () => {
    part("earlier").hidden = !state.earlier;
    const kept = new Map(state.log.map(({ step }) => [step, items.get(step) ?? html("li")]));
    for (const [step, item] of items) {
      if (!kept.has(step)) item.remove();
    }
    items = kept;
    state.log.forEach((step, i) => {
      const item = /** @type {HTMLElement} */ (items.get(step.step));
      refill(item, [step, colours], () => stepContents(step, state));
      if (!item.isConnected) list.insertBefore(item, list.children[i] ?? null);
    });
  });
}
