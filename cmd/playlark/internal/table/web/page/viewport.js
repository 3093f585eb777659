// Pan and zoom, by wheel, drag, pinch or keys.

/** @import {Point} from "./types.js" */

const MOST_ZOOM = 12;
const DRAG_PIXELS = 6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

export class Viewport {
  /** The whole board, in its own units. */
  #whole = new DOMRect();
  #zoom = 1;
  #centre = { x: 0, y: 0 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #dragged = false;

  /**
   * @param {HTMLElement} picture
   * @param {SVGSVGElement[]} sheets that lie one over another in it
   */
  constructor(picture, sheets) {
    this.picture = picture;
    this.sheets = sheets;
    picture.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    picture.addEventListener("keydown", (event) => this.#key(event));
    picture.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#dragged = this.#pointers.size > 0;
      this.#pointers.set(event.pointerId, event);
    });
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(name, (event) => this.#pointers.delete(event.pointerId));
    }
    // The end of a drag is not a choice.
    picture.addEventListener("click", (event) => this.#dragged && event.stopImmediatePropagation(), { capture: true });
  }

  /** @param {string} viewBox of the whole board */
  frame(viewBox) {
    this.#whole = new DOMRect(...viewBox.split(" ").map(Number));
    this.fit();
  }

  fit() {
    this.#zoom = 1;
    this.#apply();
  }

  /** @param {DOMRect[]} boxes of the board, to be seen with some room around them */
  cover(boxes) {
    if (boxes.length === 0) return;
    const [left, top] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
    const [right, bottom] = [Math.max(...boxes.map((box) => box.x + box.width)), Math.max(...boxes.map((box) => box.y + box.height))];
    this.#centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    this.#zoom = Math.max(1, Math.min(3, (0.7 * this.#whole.width) / (right - left), (0.7 * this.#whole.height) / (bottom - top)));
    this.#apply();
  }

  /** @param {Point} onScreen */
  toBoard({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.sheets[0].getScreenCTM()?.inverse());
  }

  /** @param {Point} onBoard */
  toScreen({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.sheets[0].getScreenCTM() ?? undefined);
  }

  /** The size of a pixel, in the board's units. */
  get pixel() {
    return 1 / (this.sheets[0].getScreenCTM()?.a ?? 1);
  }

  /**
   * @param {number} factor
   * @param {Point} fixed a point of the board that stays where it is
   */
  zoomBy(factor, fixed = this.#centre) {
    const zoom = Math.max(1, Math.min(MOST_ZOOM, this.#zoom * factor));
    const shrink = this.#zoom / zoom;
    this.#centre = { x: fixed.x + (this.#centre.x - fixed.x) * shrink, y: fixed.y + (this.#centre.y - fixed.y) * shrink };
    this.#zoom = zoom;
    this.#apply();
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  #pan(right, down) {
    const { pixel } = this;
    this.#centre = { x: this.#centre.x - right * pixel, y: this.#centre.y - down * pixel };
    this.#apply();
  }

  #apply() {
    const whole = this.#whole;
    const [width, height] = [whole.width / this.#zoom, whole.height / this.#zoom];
    const left = Math.max(whole.left, Math.min(whole.right - width, this.#centre.x - width / 2));
    const top = Math.max(whole.top, Math.min(whole.bottom - height, this.#centre.y - height / 2));
    this.#centre = { x: left + width / 2, y: top + height / 2 };
    for (const sheet of this.sheets) sheet.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.picture.classList.toggle("zoomed", this.#zoom > 1);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (this.#zoom === 1 && event.deltaY > 0 && !event.ctrlKey) return; // let the page scroll
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 450)), this.toBoard(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.#pan(...ARROWS[event.key]);
    else if (event.key === "+" || event.key === "=") this.zoomBy(1.4);
    else if (event.key === "-") this.zoomBy(1 / 1.4);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last || (!this.#dragged && distance(last, event) < DRAG_PIXELS)) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    if (!other && this.#zoom === 1) return; // there is nowhere to pan, so it is a shaky click
    this.#dragged = true;
    this.picture.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    if (other) this.zoomBy(distance(event, other) / Math.max(distance(last, other), 1), this.toBoard(other));
    else this.#pan(event.x - last.x, event.y - last.y);
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
