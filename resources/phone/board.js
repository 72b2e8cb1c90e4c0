// The sheet or the table, to pan and zoom. A square or a tile is 100 units wide.

import { byId } from "./dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ tap(at: Pair): void, grab?(at: Pair, event: PointerEvent): boolean }} Touches */

const DRAG_PIXELS = 9;
const LARGEST = 1.1; // pixels to a unit

const frame = byId("board");
export const layers = byId("layers");

const camera = { x: 0, y: 0, scale: 0.4 }; // the point in the middle of the frame
/** @type {Box} */
let extent = { left: -300, top: -300, right: 300, bottom: 300 };
let widest = LARGEST;
let isFitted = true;
/** @type {Touches} */
let touches = { tap() {} };
/** @type {Map<number, Pair>} */
const fingers = new Map();
let travelled = 0;

/** @param {string} name @param {Touches} handlers @param {Element[]} content */
export function showOnBoard(name, handlers, content) {
  frame.setAttribute("aria-label", name);
  touches = handlers;
  if (layers.firstChild !== content[0]) {
    layers.replaceChildren(...content);
    isFitted = true;
  }
}

/** What "everything" is. @param {Box} box @param {number} largestScale */
export function setExtent(box, largestScale = LARGEST) {
  extent = box;
  widest = largestScale;
  if (isFitted) fit();
}

export function fit() {
  isFitted = true;
  Object.assign(camera, {
    x: (extent.left + extent.right) / 2,
    y: (extent.top + extent.bottom) / 2,
    scale: fitting(),
  });
  apply();
}

/** The width of a square or a tile on the screen. */
export function cellPixels() {
  return camera.scale * 100;
}

/** @param {Pair} at @param {number} pixels */
export function zoomInOn([x, y], pixels) {
  isFitted = false;
  Object.assign(camera, { x, y, scale: pixels / 100 });
  apply();
}

/** Pan as little as will bring the points into view, the last one for certain. @param {Pair[]} points */
export function reveal(points) {
  const across = Math.max(frame.clientWidth / 2 / camera.scale - 70, 0);
  const down = Math.max(frame.clientHeight / 2 / camera.scale - 70, 0);
  for (const [x, y] of isFitted ? [] : points) {
    camera.x = clamp(camera.x, x - across, x + across);
    camera.y = clamp(camera.y, y - down, y + down);
  }
  apply();
}

/** The point of the board under a point of the screen. @param {number} x @param {number} y @returns {Pair | null} */
export function pointAt(x, y) {
  const box = frame.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) return null;
  return [
    Math.round(camera.x + (x - box.left - box.width / 2) / camera.scale),
    Math.round(camera.y + (y - box.top - box.height / 2) / camera.scale),
  ];
}

/** Let a screen reader or a switch press a part of the board. @param {Element} element @param {() => void} action */
export function pressable(element, action) {
  element.setAttribute("role", "button");
  element.addEventListener("click", (event) => /** @type {MouseEvent} */ (event).detail || action());
  return element;
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

function fitting() {
  const [width, height] = [extent.right - extent.left, extent.bottom - extent.top];
  return Math.max(0.02, Math.min(frame.clientWidth / width, frame.clientHeight / height, widest));
}

function apply() {
  const [width, height] = [frame.clientWidth / camera.scale, frame.clientHeight / camera.scale];
  const [spareX, spareY] = [
    Math.min(width, extent.right - extent.left) / 2,
    Math.min(height, extent.bottom - extent.top) / 2,
  ];
  camera.x = clamp(camera.x, extent.left + spareX, extent.right - spareX);
  camera.y = clamp(camera.y, extent.top + spareY, extent.bottom - spareY);
  frame.setAttribute("viewBox", `${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`);
  byId("board-frame").classList.toggle("fitted", isFitted);
}

/** @param {number} factor @param {Pair | null} fixed */
function zoom(factor, fixed = null) {
  const scale = Math.min(camera.scale * factor, Math.max(LARGEST, fitting()));
  if (scale <= fitting()) return fit();
  const [x, y] = fixed ?? [camera.x, camera.y];
  const share = camera.scale / scale;
  Object.assign(camera, { x: x + (camera.x - x) * share, y: y + (camera.y - y) * share, scale });
  isFitted = false;
  apply();
}

frame.addEventListener("pointerdown", (event) => {
  const at = pointAt(event.clientX, event.clientY);
  if (!fingers.size && at && touches.grab?.(at, event)) return;
  travelled = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
  frame.setPointerCapture(event.pointerId);
});

frame.addEventListener("pointermove", (event) => {
  const before = fingers.get(event.pointerId);
  if (!before) return;
  const [x, y] = [event.clientX, event.clientY];
  travelled = Math.max(travelled, Math.hypot(x - before[0], y - before[1]));
  if (travelled < DRAG_PIXELS) return;
  fingers.set(event.pointerId, [x, y]);
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  if (other) {
    const spread =
      Math.hypot(x - other[0], y - other[1]) / (Math.hypot(before[0] - other[0], before[1] - other[1]) || 1);
    zoom(spread, pointAt(...other));
  } else {
    camera.x -= (x - before[0]) / camera.scale;
    camera.y -= (y - before[1]) / camera.scale;
    apply();
  }
});

frame.addEventListener("pointerup", (event) => {
  const at = pointAt(event.clientX, event.clientY);
  if (fingers.delete(event.pointerId) && travelled < DRAG_PIXELS && at) touches.tap(at);
});

frame.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
frame.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, pointAt(event.clientX, event.clientY));
});
byId("zoom-in").addEventListener("click", () => zoom(1.4));
byId("zoom-out").addEventListener("click", () => zoom(1 / 1.4));
byId("zoom-fit").addEventListener("click", fit);
new ResizeObserver(() => (isFitted ? fit() : apply())).observe(byId("board-frame"));
