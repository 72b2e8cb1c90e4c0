// WordSnap's table and the player's rack. A tile can be tapped or dragged.

import { cellPixels, fit, pointAt, pressable, reveal, setExtent, showOnBoard, zoomInOn } from "./board.js";
import { animate, button, byId, classes, html, refill, svg } from "./dom.js";
import { parts, pictureUrl, send } from "./link.js";

const SMALLEST_TO_TAP = 30; // pixels
const EASY_TO_TAP = 40;
const DRAG_PIXELS = 9;
const LIFT_PIXELS = 28; // a dragged tile is held above the finger, so that it can be seen
const ROOM = 230; // round the tiles, for the next word
const ARROW_RADIUS = 42;
const OCTAGON = "-21,-50 21,-50 50,-21 50,21 21,50 -21,50 -50,21 -50,-21";

const [played, laid, markers] = [0, 1, 2].map(() => svg("g"));
/** @type {Set<string>} */
let playedBefore = new Set();

/** @param {Pair} one @param {Pair} other */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @param {Pair} at */
function tap(at) {
  const arrow = parts.laying?.arrows.find((each) => distance(each.at, at) < ARROW_RADIUS + 6);
  send(arrow ? { do: "point", direction: arrow.direction } : { do: "tap", x: at[0], y: at[1] });
  if (cellPixels() < SMALLEST_TO_TAP) zoomInOn(at, EASY_TO_TAP);
}

/** A tile that is being laid can be dragged elsewhere. @param {Pair} at @param {PointerEvent} event */
function grab(at, event) {
  const tile = parts.laying?.tiles.find((each) => distance(each.at, at) < 50);
  if (!tile) return false;
  drag(
    event,
    tile.picture,
    () => tap(tile.at),
    (x, y) => {
      const to = pointAt(x, y - LIFT_PIXELS);
      send({ do: "move", from_x: tile.at[0], from_y: tile.at[1], ...(to && { x: to[0], y: to[1] }) });
    },
  );
  return true;
}

/**
 * @param {PointerEvent} start @param {Picture} picture @param {() => void} tapped
 * @param {(x: number, y: number) => void} dropped
 */
function drag(start, picture, tapped, dropped) {
  const held = html("img", { class: "held", src: pictureUrl(picture), alt: "" });
  const following = new AbortController();
  /** @param {"pointermove" | "pointerup" | "pointercancel"} kind @param {(event: PointerEvent) => void} action */
  const on = (kind, action) =>
    addEventListener(kind, (event) => event.pointerId === start.pointerId && action(event), following);
  const end = () => {
    following.abort();
    held.remove();
  };
  on("pointermove", ({ clientX, clientY }) => {
    if (!held.isConnected && distance([clientX, clientY], [start.clientX, start.clientY]) > DRAG_PIXELS) {
      document.body.append(held);
    }
    Object.assign(held.style, { left: `${clientX}px`, top: `${clientY - LIFT_PIXELS}px` });
  });
  on("pointerup", (event) => {
    if (held.isConnected) dropped(event.clientX, event.clientY);
    else tapped();
    end();
  });
  on("pointercancel", end);
}

/** @param {number} slot @param {number} x @param {number} y */
function dropFromRack(slot, x, y) {
  const rack = byId("rack");
  const box = rack.getBoundingClientRect();
  const at = pointAt(x, y - LIFT_PIXELS);
  if (x >= box.left && y >= box.top - 10) {
    const gaps = [...rack.children].map((tile) => {
      const { left, top, width, height } = tile.getBoundingClientRect();
      return distance([x, y], [left + width / 2, top + height / 2]);
    });
    send({ do: "reorder", slot, to: gaps.indexOf(Math.min(...gaps)) });
  } else if (at) {
    send({ do: "lay", slot, x: at[0], y: at[1] });
  }
}

function showRack() {
  const tiles = (parts.rack ?? []).map((tile, slot) => {
    const lay = () => send({ do: "lay", slot });
    const attributes = {
      class: classes({ laid: tile.laid }),
      "aria-label": tile.name,
      "aria-pressed": tile.lifted || null,
    };
    const made = button(
      attributes,
      () => {},
      html("img", { src: pictureUrl(tile.picture), alt: "", draggable: false }),
    );
    made.disabled = tile.laid;
    made.addEventListener("click", (event) => event.detail || lay()); // by a key or a screen reader
    made.addEventListener("pointerdown", (event) => {
      if (!tile.laid) drag(event, tile.picture, lay, (x, y) => dropFromRack(slot, x, y));
    });
    return made;
  });
  refill(byId("rack"), tiles);
}

/** @param {TableTile} tile */
function tileAt({ at, picture, name, open }) {
  const image = svg("image", { href: pictureUrl(picture), x: -60, y: -60, width: 120, height: 120 });
  const halo = open ? [svg("circle", { class: "halo", r: 72 })] : [];
  const made = svg("g", { transform: `translate(${at})`, "aria-label": name }, ...halo, image);
  return pressable(made, () => send({ do: "tap", x: at[0], y: at[1] }));
}

/** @param {Pair | null} at @param {string} kind */
function outline(at, kind) {
  return at ? [svg("polygon", { class: kind, points: OCTAGON, transform: `translate(${at})` })] : [];
}

/** @param {LayingPart["arrows"][number]} arrow */
function arrowAt({ at, towards, direction, name, chosen }) {
  const turn = (Math.atan2(towards[1], towards[0]) * 180) / Math.PI;
  const made = svg(
    "g",
    {
      class: "arrow",
      transform: `translate(${at}) rotate(${turn})`,
      "aria-label": name,
      "aria-pressed": chosen,
    },
    svg("circle", { r: ARROW_RADIUS }),
    svg("path", { d: "M5-16 21 0H-21 21L5 16" }),
  );
  return pressable(made, () => send({ do: "point", direction }));
}

/** @param {TableTile[]} tiles */
function showPlayed(tiles) {
  refill(played, tiles.map(tileAt));
  tiles.forEach(({ at }, index) => {
    const image = played.children[index].lastElementChild;
    if (image && !playedBefore.has(String(at)))
      animate(image, [{ transform: "scale(1.5)", opacity: 0 }, {}], 300);
  });
  playedBefore = new Set(tiles.map(({ at }) => String(at)));
}

/** @param {LayingPart} laying */
function showLaying(laying) {
  refill(laid, laying.tiles.map(tileAt));
  refill(markers, [
    ...laying.free.map(([cx, cy]) => svg("circle", { class: "free", cx, cy, r: 11 })),
    ...laying.faults.flatMap((at) => outline(at, "fault")),
    ...outline(laying.hinted, "table-hint"),
    ...outline(laying.cursor, "table-cursor"),
    ...laying.arrows.map(arrowAt),
  ]);
}

/** @param {Pair[]} points */
function extentOf(points) {
  const [xs, ys] = [0, 1].map((axis) => [0, ...points.map((point) => point[axis])]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { left: left - ROOM, right: right + ROOM, top: top - ROOM, bottom: bottom + ROOM };
}

/** @param {Changed} changed */
export function showTable(changed) {
  const { table, laying, sum } = parts;
  if (changed("rack")) showRack();
  byId("sum").hidden = !sum;
  if (changed("sum"))
    byId("sum").replaceChildren(...(sum ?? []).flat().map((text) => html("span", {}, text)));
  if (!table || !laying || !changed("table", "laying")) return;
  showOnBoard(table.name, { tap, grab }, [played, laid, markers]);
  if (changed("table")) showPlayed(table.tiles);
  showLaying(laying);
  const points = laying.tiles.map(({ at }) => at);
  setExtent(extentOf([...table.tiles.map(({ at }) => at), ...points]), 0.62);
  if (changed("table") && !points.length) fit();
  reveal([...(laying.hinted ? [laying.hinted] : []), ...points, ...(laying.cursor ? [laying.cursor] : [])]);
}
