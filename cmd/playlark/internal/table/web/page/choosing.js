// Things in the scene that stand for options: clicking them, and lighting them from their buttons.

import { button, part } from "./dom.js";

const scene = part("scene");
const menu = part("menu");

/** @type {((label: string, thing: Element) => void) | undefined} */
let choose;
let toggling = false;

/**
 * Says what choosing a thing does. With no action, nothing is lit.
 * @param {typeof choose} action
 * @param {boolean} toggles whether a second click undoes the first, and so must count
 */
export function onChoice(action, toggles = false) {
  choose = action;
  toggling = toggles;
  scene.classList.toggle("unlit", !action);
  if (menu.matches(":popover-open")) menu.hidePopover();
}

/**
 * The second click of a double click may land on the next question, and must not answer it.
 * @param {MouseEvent} event
 */
export const isRepeat = (event) => event.detail > 0 && event.detail % 2 === 0;

/**
 * @param {Element} thing
 * @returns {string[]}
 */
export const optionsOf = (thing) => JSON.parse(thing.getAttribute("data-options") ?? "[]");

/** The options that something in the scene stands for. */
export const shownOptions = () => new Set([...scene.querySelectorAll("[data-options]")].flatMap(optionsOf));

/** @param {string} label */
export const thingsFor = (label) => [...scene.querySelectorAll("[data-options]")].filter((thing) => optionsOf(thing).includes(label));

/**
 * Gives an attribute to some things of the scene, and to no others.
 * @param {"data-pointed" | "data-picked"} mark
 * @param {Element[]} things
 */
export function markOnly(mark, things) {
  for (const thing of scene.querySelectorAll(`[${mark}]`)) thing.removeAttribute(mark);
  for (const thing of things) thing.setAttribute(mark, "");
}

/**
 * Makes a button point out its option's things while it is hovered or focused.
 * @param {HTMLElement} control
 * @param {string} label
 */
export function pointsOut(control, label) {
  for (const name of ["pointerenter", "focus"]) control.addEventListener(name, () => markOnly("data-pointed", thingsFor(label)));
  for (const name of ["pointerleave", "blur"]) control.addEventListener(name, () => markOnly("data-pointed", []));
  return control;
}

/**
 * @param {Element} thing
 * @param {MouseEvent} event
 */
function offer(thing, event) {
  const items = optionsOf(thing).map((label) => button(label, () => {
    menu.hidePopover();
    choose?.(label, thing);
  }, { role: "menuitem" }));
  menu.replaceChildren(...items);
  menu.showPopover();
  menu.style.left = `${Math.max(4, Math.min(event.x + 6, innerWidth - menu.offsetWidth - 4))}px`;
  menu.style.top = `${Math.max(4, Math.min(event.y + 6, innerHeight - menu.offsetHeight - 4))}px`;
  items[0].focus();
}

/** Scrolls the panels, but never the page, to the first that has something to choose. */
export function revealChoices() {
  for (const holder of scene.querySelectorAll(".panels")) {
    const panel = holder.querySelector(".panel:has(.items [data-options])");
    if (!panel) continue;
    const [room, needed] = [holder.getBoundingClientRect(), panel.getBoundingClientRect()];
    holder.scrollTop += Math.min(needed.top - room.top, Math.max(0, needed.bottom + 14 - room.bottom));
  }
}

/** @type {Element | null} */
let hovered = null;

// Everything that gives the same answer lights up together, such as the cells of a column.
scene.addEventListener("pointerover", (event) => {
  const thing = /** @type {Element} */ (event.target).closest("[data-options]");
  if (thing === hovered || event.pointerType === "touch") return;
  hovered = thing;
  const labels = thing && choose ? optionsOf(thing) : [];
  markOnly("data-pointed", labels.length === 1 && !toggling ? thingsFor(labels[0]) : []);
});

scene.addEventListener("click", (event) => {
  const thing = /** @type {Element} */ (event.target).closest("[data-options]");
  if (!thing || !choose || (isRepeat(event) && !toggling)) return;
  const labels = optionsOf(thing);
  if (labels.length === 1) choose(labels[0], thing);
  else offer(thing, event);
});
