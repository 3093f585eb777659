// The controls that answer each kind of question.

import { Aiming } from "./aim.js";
import { aimedBoard } from "./boards.js";
import { isRepeat, markOnly, onChoice, pointsOut, shownOptions, thingsFor } from "./choosing.js";
import { button, html } from "./dom.js";

/** @import {Question} from "./types.js" */

/**
 * @typedef {object} Asking
 * @property {Question} question
 * @property {boolean} lit whether the scene's options are this question's
 * @property {(answer: string) => void} give
 */

/**
 * @typedef {object} Form
 * @property {HTMLElement[]} controls
 * @property {() => void} [redrawn] puts the form's marks back on a scene that has been drawn again
 * @property {() => void} [end]
 */

const LONG_LIST = 10;
const SEARCH_FROM = 25;
const MOST_BUTTONS = 300;

/**
 * A button for each option, under a search box if there are many.
 * @param {string[]} labels
 * @param {(control: HTMLButtonElement, label: string, index: number) => void} wire
 */
function optionList(labels, wire) {
  const list = html("div", { class: labels.length <= 4 ? "options few" : "options" });
  const fill = (/** @type {string} */ sought) => {
    const found = [...labels.entries()].filter(([, label]) => label.toLowerCase().includes(sought.toLowerCase()));
    list.replaceChildren(...found.slice(0, MOST_BUTTONS).map(([index, label]) => {
      const control = html("button", { type: "button" }, label);
      wire(control, label, index);
      return pointsOut(control, label);
    }));
    if (found.length > MOST_BUTTONS) list.append(html("small", {}, `and ${found.length - MOST_BUTTONS} more`));
  };
  fill("");
  if (labels.length < SEARCH_FROM) return [list];
  const search = html("input", { type: "search", placeholder: `Search ${labels.length} options`, "aria-label": "Search the options" });
  search.addEventListener("input", () => fill(search.value));
  search.addEventListener("keydown", (event) => event.key === "Enter" && list.querySelector("button")?.focus());
  return [search, list];
}

/**
 * @param {HTMLElement} control
 * @param {() => void} answer
 */
const answersOnce = (control, answer) => control.addEventListener("click", (event) => isRepeat(event) || answer());

/**
 * @param {HTMLInputElement} input
 * @param {(answer: string) => void} give
 * @param {HTMLElement[]} before
 */
function typedAnswer(input, give, ...before) {
  const submit = html("button", { class: "primary" }, "Answer");
  const form = html("form", { class: "typed" }, ...before, input, submit);
  submit.addEventListener("click", (event) => isRepeat(event) && event.preventDefault());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    give(input.value);
  });
  return form;
}

/** @param {Asking} asking */
function one({ question, lit, give }) {
  onChoice(lit ? give : undefined);
  // A "done" among a hundred cells would be lost, so what the scene does not show comes first.
  const shown = lit && question.options.length > LONG_LIST ? shownOptions() : new Set();
  const groups = [false, true].map((inScene) => question.options.filter((label) => shown.has(label) === inScene));
  return { controls: groups.flatMap((labels) => optionList(labels, (control, label) => answersOnce(control, () => give(label)))) };
}

/** @param {Asking} asking */
function number({ question: { least, most }, give }) {
  onChoice(undefined);
  if (most - least < 16) {
    const labels = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
    return { controls: optionList(labels, (control, label) => answersOnce(control, () => give(label))) };
  }
  const range = { min: least, max: most, value: least };
  const box = html("input", { type: "number", required: true, "aria-label": `A number from ${least} to ${most}`, ...range });
  const slider = html("input", { type: "range", "aria-label": "The number", ...range });
  box.addEventListener("input", () => (slider.value = box.value));
  slider.addEventListener("input", () => (box.value = slider.value));
  return { controls: [typedAnswer(box, give, slider)] };
}

/** @param {Asking} asking */
function text({ question: { options, most }, give }) {
  onChoice(undefined);
  const box = html("input", { type: "text", required: true, placeholder: `Up to ${most} characters`, "aria-label": "Your own text" });
  return { controls: [...optionList(options, (control, label) => answersOnce(control, () => give(label))), typedAnswer(box, give)] };
}

/** @param {Asking} asking */
function some({ question: { options, least, most }, lit, give }) {
  /** @type {Map<number, Element | undefined>} each picked option, and the thing that was clicked for it */
  const picks = new Map();
  /** @type {Map<number, HTMLElement>} */
  const buttons = new Map();
  const done = html("button", { type: "button", class: "primary" });
  answersOnce(done, () => give([...picks.keys()].map((index) => options[index]).join(", ")));

  function redrawn() {
    for (const [index, thing] of picks) {
      const taken = [...picks.values()];
      if (!thing?.isConnected) picks.set(index, thingsFor(options[index]).findLast((other) => !taken.includes(other)));
    }
    markOnly("data-picked", lit ? [...picks.values()].filter((thing) => thing !== undefined) : []);
    for (const [index, control] of buttons) control.ariaPressed = String(picks.has(index));
    done.disabled = picks.size < least || picks.size > most;
    done.textContent = picks.size === 0 && least === 0 ? "Choose none" : `Choose these ${picks.size}`;
  }

  /**
   * @param {number} index
   * @param {Element} [thing]
   */
  function toggle(index, thing) {
    if (!picks.delete(index)) {
      if (most === 1) picks.clear();
      picks.set(index, thing);
    }
    redrawn();
  }

  /**
   * Equal options, such as two dice that show 4, are told apart by the thing clicked.
   * @param {string} label
   * @param {Element} thing
   */
  function toggleThing(label, thing) {
    const equals = [...options.keys()].filter((index) => options[index] === label);
    toggle(equals.find((index) => picks.get(index) === thing) ?? equals.find((index) => !picks.has(index)) ?? equals[0], thing);
  }

  onChoice(lit ? toggleThing : undefined, true);
  const list = optionList(options, (control, _, index) => {
    buttons.set(index, control);
    control.ariaPressed = String(picks.has(index));
    control.addEventListener("click", () => toggle(index));
  });
  const wanted = least === most ? most : least === 0 ? `up to ${most}` : `${least} to ${most}`;
  const all = most >= options.length && options.length > 2 && button("All", () => {
    for (const index of options.keys()) picks.set(index, picks.get(index));
    redrawn();
  });
  redrawn();
  return { controls: [...list, html("div", { class: "typed" }, html("span", { class: "help" }, `Pick ${wanted}.`), all, done)], redrawn };
}

/** @param {Asking} asking */
function aimed({ question, lit, give }) {
  onChoice(lit ? give : undefined);
  const isPoint = question.kind === "point";
  const box = html("input", { required: true, placeholder: isPoint ? "x, y" : "degrees, or a compass word", "aria-label": `A ${question.kind}` });
  const board = lit ? aimedBoard() : undefined;
  const aiming = board && new Aiming(board, question, { give, propose: (answer) => (box.value = answer) });
  const targets = optionList(question.options, (control, label) => {
    answersOnce(control, () => give(label));
    for (const name of ["pointerenter", "focus"]) control.addEventListener(name, () => aiming?.showTarget(label));
    for (const name of ["pointerleave", "blur"]) control.addEventListener(name, () => aiming?.showTarget());
  });
  const help = aiming ? [html("p", { class: "help" }, isPoint ? "Choose a point on the table." : "Aim on the table.")] : [];
  return { controls: [...help, ...targets, typedAnswer(box, give)], end: () => aiming?.end() };
}

/** @type {Record<Question["kind"], (asking: Asking) => Form>} */
export const FORMS = { one, some, number, text, point: aimed, direction: aimed };
