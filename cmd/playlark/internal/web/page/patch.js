// A board changes a little at each answer. Changing only that much of the page
// spares the browser laying out and painting a thousand hexes again.

/**
 * Makes an element's children equal those of another, which it may take them from.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patchChildren(old, fresh) {
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  while (olds.length > 0 && freshes.length > 0 && olds[olds.length - 1].isEqualNode(freshes[freshes.length - 1])) {
    olds.pop();
    freshes.pop();
  }
  const end = old.childNodes[olds.length] ?? null;
  freshes.forEach((node, i) => (i < olds.length ? patch(olds[i], node) : old.insertBefore(node, end)));
  for (const extra of olds.slice(freshes.length)) extra.remove();
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old instanceof SVGGElement && fresh instanceof SVGGElement && old.cloneNode().isEqualNode(fresh.cloneNode())) {
    patchChildren(old, fresh);
  } else {
    old.replaceWith(fresh);
  }
}

/** @param {Element} board */
function piecesOf(board) {
  return [...board.querySelectorAll(".piece")].map((element) => ({
    element,
    look: element.getAttribute("data-look"),
    at: element.getAttribute("data-at") ?? "",
  }));
}

const MOST_SLIDES = 12;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Changes a board, and slides each piece that has left one place and come to another.
 * @param {Element} board
 * @param {() => void} change
 */
export function withSlides(board, change) {
  const before = calm.matches ? [] : piecesOf(board);
  change();
  if (before.length === 0) return;
  const after = piecesOf(board);
  const [was, is] = [before, after].map((pieces) => new Set(pieces.map(({ look, at }) => `${look}@${at}`)));
  const left = before.filter(({ look, at }) => !is.has(`${look}@${at}`));
  for (const piece of after.filter(({ look, at }) => !was.has(`${look}@${at}`)).slice(0, MOST_SLIDES)) {
    const i = left.findIndex(({ look }) => look === piece.look);
    if (i < 0) {
      piece.element.animate({ opacity: [0.3, 1] }, 200);
      continue;
    }
    const [from, to] = [left.splice(i, 1)[0], piece].map(({ at }) => at.split(" ").map(Number));
    piece.element.animate({ translate: [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"] }, { duration: 220, easing: "ease-out" });
  }
}
