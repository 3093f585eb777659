// A board changes a little at each answer. Changing only that much of the page
// spares the browser parsing, laying out and painting a thousand hexes again.

import { svg } from "./dom.js";

/** @param {string} source an svg element, in which the server has escaped every script's text */
export const parse = (source) => new DOMParser().parseFromString(source, "image/svg+xml").documentElement;

export class Layer {
  element = svg("g");
  /** @type {{source: string, group: Element}[]} */
  #parts = [];

  /** @param {string[]} sources */
  show(sources) {
    /** @type {Map<string, Element>} */
    const spare = new Map(this.#parts.map(({ source, group }) => [source, group]));
    const reused = sources.map((source) => {
      const group = spare.get(source);
      spare.delete(source);
      return group;
    });
    const kept = new Set(reused);
    const gone = this.#parts.map(({ group }) => group).filter((group) => !kept.has(group));
    const markup = sources.filter((_, i) => !reused[i]).map((source) => `<g>${source}</g>`).join("");
    const fresh = [...parse(`<svg xmlns="http://www.w3.org/2000/svg">${markup}</svg>`).children];

    let taken = 0;
    this.#parts = sources.map((source, i) => ({ source, group: reused[i] ?? fresh[taken++] }));
    for (const group of gone) group.remove();
    let next = this.element.firstElementChild;
    for (const { group } of this.#parts) {
      if (group === next) next = next.nextElementSibling;
      else this.element.insertBefore(group, next);
    }
    if (!calm.matches) slide(piecesIn(gone), piecesIn(fresh));
  }
}

const MOST_SLIDES = 12;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element[]} groups */
function piecesIn(groups) {
  return groups.flatMap((group) => [...group.querySelectorAll(".piece")]).map((element) => ({
    element,
    look: element.getAttribute("data-look"),
    at: element.getAttribute("data-at") ?? "",
  }));
}

/**
 * Slides each piece that has left one place and come to another.
 * @param {ReturnType<typeof piecesIn>} before
 * @param {ReturnType<typeof piecesIn>} after
 */
function slide(before, after) {
  const [was, is] = [before, after].map((pieces) => new Set(pieces.map(({ look, at }) => `${look}@${at}`)));
  const left = before.filter(({ look, at }) => !is.has(`${look}@${at}`));
  for (const piece of after.filter(({ look, at }) => !was.has(`${look}@${at}`)).slice(0, MOST_SLIDES)) {
    const i = left.findIndex(({ look }) => look === piece.look);
    if (i < 0) continue;
    const [from, to] = [left.splice(i, 1)[0], piece].map(({ at }) => at.split(" ").map(Number));
    piece.element.animate({ translate: [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"] }, { duration: 220, easing: "ease-out" });
  }
}
