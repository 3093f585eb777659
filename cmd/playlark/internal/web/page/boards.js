// Boards arrive drawn, as SVG in which the server has escaped every script's text.

import { button, coloured, html, part, refill, svg } from "./dom.js";
import { patchChildren, withSlides } from "./patch.js";
import { Viewport } from "./viewport.js";

/** @import {Aim, Board, Key} from "./types.js" */

const INHERITED = ["font-family", "stroke-linejoin", "stroke-linecap", "text-anchor", "text-rendering", "data-kind"];

export class BoardView {
  #source = "";
  #drawing = svg("g");
  #title = html("figcaption");
  #legend = html("ul", { class: "legend" });
  /** Over the drawing, for an aim. */
  overlay = svg("g", { "pointer-events": "none" });
  picture = svg("svg", { class: "board", tabindex: 0, role: "img" }, this.#drawing, this.overlay);
  viewport = new Viewport(this.picture);
  /** @type {Aim | undefined} */
  aim;
  /** A comfortable size, in pixels. */
  width = 1;
  height = 1;

  element = html("figure", {}, this.#title, this.picture, html("div", { class: "board-foot" }, this.#legend, html("div", { class: "zoom" },
    button("−", () => this.viewport.zoomBy(1 / 1.5), { "aria-label": "Zoom out" }),
    button("+", () => this.viewport.zoomBy(1.5), { "aria-label": "Zoom in" }),
    button("Find", () => this.#findChoices(), { "aria-label": "Zoom to what can be chosen", title: "Zoom to what can be chosen" }),
    button("Fit", () => this.viewport.fit(), { "aria-label": "Show the whole board" }),
  )));

  #findChoices() {
    const things = /** @type {NodeListOf<SVGGraphicsElement>} */ (this.#drawing.querySelectorAll("[data-options], .bounds"));
    this.viewport.cover([...things].map((thing) => thing.getBBox()));
  }

  /** @param {Board} board */
  show(board) {
    this.aim = board.aim;
    refill(this.#title, board.title ?? "", () => [board.title]);
    refill(this.#legend, board.legend ?? [], () => (board.legend ?? []).map(legendItem));
    if (board.svg === this.#source) return;
    this.#source = board.svg;
    const fresh = new DOMParser().parseFromString(board.svg, "image/svg+xml").documentElement;
    for (const name of INHERITED) {
      const value = fresh.getAttribute(name) ?? "";
      if (this.picture.getAttribute(name) !== value) this.picture.setAttribute(name, value);
    }
    this.picture.setAttribute("aria-label", board.title ?? "The board");
    [this.width, this.height] = ["width", "height"].map((name) => Number(fresh.getAttribute(name)));
    this.element.style.setProperty("--shape", String(this.width / this.height));
    this.element.style.setProperty("--height", String(this.height));
    this.viewport.frame(fresh.getAttribute("viewBox") ?? "");
    withSlides(this.#drawing, () => patchChildren(this.#drawing, fresh));
  }
}

/** @param {Key} key */
function legendItem(key) {
  return html("li", {}, coloured(html("i", { class: key.line ? "line" : undefined }, !key.line && key.glyph), key.colour), key.label);
}

/** @type {BoardView[]} */
const views = [];

/**
 * @param {Board[]} boards
 * @returns {number} their width over their height, one above another
 */
export function showBoards(boards) {
  for (const extra of views.splice(boards.length)) extra.element.remove();
  boards.forEach((board, i) => {
    if (i === views.length) {
      views.push(new BoardView());
      part("boards").append(views[i].element);
    }
    views[i].show(board);
  });
  const shape = Math.max(0, ...views.map((view) => view.width)) / (views.reduce((sum, view) => sum + view.height, 0) || 1);
  part("scene").style.setProperty("--shape", String(shape));
  part("scene").classList.toggle("boardless", views.length === 0);
  return shape;
}

/** The board on which a point or a direction is being asked for. */
export const aimedBoard = () => views.find((view) => view.aim);
