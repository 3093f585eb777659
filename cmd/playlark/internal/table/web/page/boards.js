// Boards, which arrive drawn as SVG.

import { button, coloured, html, part, refill, svg } from "./dom.js";
import { Layer, parse } from "./layer.js";
import { Viewport } from "./viewport.js";

/** @import {Aim, Board, Key} from "./types.js" */

const INHERITED = ["font-family", "stroke-linejoin", "stroke-linecap", "text-anchor", "text-rendering"];

export class BoardView {
  #frame = "";
  /** @type {Layer[]} */
  #layers = [];
  #title = html("figcaption");
  #legend = html("ul", { class: "legend" });
  /** For an aim to draw in: under the pieces, and over everything. */
  underlay = svg("g", { class: "aiming" });
  overlay = svg("g", { class: "aiming" });
  // The ground seldom changes, and on a sheet of its own it is not painted again.
  #ground = svg("svg");
  #top = svg("svg", {}, this.underlay, this.overlay);
  picture = html("div", { class: "board", tabindex: 0, role: "img" }, this.#ground, this.#top);
  viewport = new Viewport(this.picture, [this.#ground, this.#top]);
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
    const things = /** @type {NodeListOf<SVGGraphicsElement>} */ (this.picture.querySelectorAll("[data-options], .bounds"));
    this.viewport.cover([...things].map((thing) => thing.getBBox()));
  }

  /** @param {Board} board */
  show(board) {
    this.aim = board.aim;
    refill(this.#title, board.title ?? "", () => [board.title]);
    refill(this.#legend, board.legend ?? [], () => (board.legend ?? []).map(legendItem));
    this.picture.ariaLabel = board.title ?? "The board";
    if (board.frame !== this.#frame) this.#reframe(board.frame);
    board.layers.forEach((parts, i) => {
      if (i === this.#layers.length) {
        this.#layers.push(new Layer());
        if (i === 0) this.#ground.append(this.#layers[i].element);
        else (i === 1 ? this.underlay : this.overlay).before(this.#layers[i].element);
      }
      if (parts) this.#layers[i].show(parts);
    });
  }

  /** @param {string} source */
  #reframe(source) {
    this.#frame = source;
    const frame = parse(source);
    for (const sheet of [this.#ground, this.#top]) {
      for (const name of INHERITED) sheet.setAttribute(name, frame.getAttribute(name) ?? "");
    }
    [this.width, this.height] = ["width", "height"].map((name) => Number(frame.getAttribute(name)));
    this.element.style.setProperty("--shape", String(this.width / this.height));
    this.element.style.setProperty("--height", String(this.height));
    this.viewport.frame(frame.getAttribute("viewBox") ?? "");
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
