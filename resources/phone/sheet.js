// A Letter Snake sheet: its scenery, the player's snake, the letters, and the marks of a move.

import { cellPixels, fit, pressable, reveal, setExtent, showOnBoard, zoomInOn } from "./board.js";
import { button, byId, classes, html, refill, svg } from "./dom.js";
import { parts, pictureUrl, send } from "./link.js";

const SMALLEST_TO_TAP = 22; // pixels; a tap on smaller squares zooms in, since a step cannot be taken back
const SMALLEST_TO_READ = 17;
const EASY_TO_TAP = 38;
const LABELS = 60; // units of room for the column letters and row numbers

const scenery = svg("image", { "aria-hidden": true });
const snake = svg("image", { "aria-hidden": true });
const [labels, tints, frames, pointers] = [0, 1, 2, 3].map(() => svg("g", { "aria-hidden": true }));
const squares = svg("g");
let isZoomedForAMove = false; // and not by the player, so the whole sheet comes back after it

/** @param {Pair} square @returns {Pair} */
function centre([column, row]) {
  return [column * 100 + 50, row * 100 + 50];
}

/** @param {Pair} square @param {string} kind */
function box([column, row], kind) {
  return svg("rect", { class: kind, x: column * 100 + 7, y: row * 100 + 7, width: 86, height: 86, rx: 14 });
}

/** @param {Pair} square */
function pick([column, row]) {
  send({ do: "pick", column, row });
}

/** @param {Pair} at @param {number} pixels */
function zoomInForAMove(at, pixels) {
  isZoomedForAMove = true;
  zoomInOn(at, pixels);
}

/** @param {Pair} at */
function tap(at) {
  const [column, row] = [Math.floor(at[0] / 100), Math.floor(at[1] / 100)];
  const [width, height] = parts.sheet?.size ?? [0, 0];
  if (cellPixels() < SMALLEST_TO_TAP) zoomInForAMove(at, EASY_TO_TAP);
  else if (column >= 0 && row >= 0 && column < width && row < height) pick([column, row]);
}

/** @param {Picture} key */
function symbol(key) {
  return svg("image", { href: pictureUrl(key), x: -60, y: -60, width: 120, height: 120 });
}

/** @param {string} text @param {Pair} at */
function label(text, [x, y]) {
  return [
    svg("circle", { class: "label-disc", cx: x, cy: y, r: 26 }),
    svg("text", { class: "label", x, y: y + 13 }, text),
  ];
}

/** @param {SheetPart} sheet */
function showPrinted(sheet) {
  const [x, y, width, height] = sheet.box;
  for (const image of [scenery, snake]) {
    for (const [name, value] of Object.entries({ x, y, width, height }))
      image.setAttribute(name, String(value));
  }
  scenery.setAttribute("href", pictureUrl(sheet.scenery));
  showOnBoard(sheet.name, { tap }, [scenery, labels, tints, snake, frames, squares, pointers]);
  labels.replaceChildren(
    ...sheet.labels[0].flatMap((text, column) => label(text, [column * 100 + 50, -LABELS / 2 - 2])),
    ...sheet.labels[1].flatMap((text, row) => label(text, [-LABELS / 2 - 2, row * 100 + 50])),
  );
  const [columns, rows] = sheet.size;
  setExtent({ left: -LABELS, top: -LABELS, right: columns * 100 + 22, bottom: rows * 100 + 22 });
  squares.replaceChildren(
    ...sheet.squares.map(({ at }) =>
      pressable(svg("g", { transform: `translate(${centre(at)})` }), () => pick(at)),
    ),
  );
}

/** @param {SheetPart} sheet @param {InkPart} ink @param {MarksPart} marks */
function showLetters(sheet, ink, marks) {
  const inked = new Map(ink.letters.map(([at, ...rest]) => [String(at), rest]));
  const typed = new Map(marks.letters.map(([at, letter]) => [String(at), letter]));
  const reachable = new Set(marks.reachable.map(String));
  sheet.squares.forEach((square, index) => {
    const key = String(square.at);
    const [inkLetter, inkName] = inked.get(key) ?? [];
    const letter = inkLetter ?? (typed.has(key) ? typed.get(key) || "_" : square.letter);
    const look = classes({
      inked: inkLetter,
      typed: !inkLetter && typed.has(key),
      reachable: reachable.has(key),
    });
    const name = [inkName ?? square.name, reachable.has(key) && marks.marked].filter(Boolean).join(", ");
    const element = /** @type {SVGElement} */ (squares.children[index]);
    if (element.dataset.shown === letter + look + name) return;
    element.dataset.shown = letter + look + name;
    const [x, y] = inkLetter ? [0, 0] : square.thing ? [-15, 16] : [0, square.signed ? 12 : 0];
    element.setAttribute("aria-label", name);
    element.replaceChildren(
      svg("rect", { class: "reach", x: -50, y: -50, width: 100, height: 100 }),
      ...(square.ring ? [symbol(square.ring)] : []),
      svg("text", { class: `letter ${look}`, x, y: y + 20, "aria-hidden": true }, letter),
      ...(square.thing ? [symbol(square.thing[inkLetter ? 1 : 0])] : []),
    );
  });
}

/** @param {MarksPart} marks */
function showMarks(marks) {
  const line = marks.line.map(centre);
  tints.replaceChildren(...marks.reachable.map((at) => box(at, "tint")));
  frames.replaceChildren(
    svg("polyline", { class: "word-line", points: line.join(" ") }),
    ...marks.reachable.map((at) => box(at, "marked")),
  );
  pointers.replaceChildren(
    ...marks.faults.map((at) => box(at, "fault")),
    ...(marks.cursor ? [box(marks.cursor, "cursor")] : []),
    ...marks.hinted.map(centre).map(([cx, cy]) => svg("circle", { class: "hinted", cx, cy, r: 54 })),
  );
  if (line.length && cellPixels() < SMALLEST_TO_READ) zoomInForAMove(line[0], SMALLEST_TO_TAP + 1);
  reveal([...line, ...marks.hinted.map(centre), ...(marks.cursor ? [centre(marks.cursor)] : [])]);
}

function showWords() {
  const chips = (parts.words ?? []).map(({ word, label, note, done, open }) =>
    button(
      { class: classes({ done, open }), "aria-label": [label, note].filter(Boolean).join(", ") },
      () => send({ do: "word", word }),
      label,
    ),
  );
  refill(byId("words"), chips);
}

/** @param {Changed} changed */
export function showSheet(changed) {
  const { sheet, ink, marks } = parts;
  if (changed("words")) showWords();
  if (changed("typed"))
    byId("typed").replaceChildren(...(parts.typed ?? []).map((letter) => html("b", {}, letter)));
  byId("game").classList.toggle("young", Boolean(sheet?.young));
  if (!sheet || !ink || !marks) return;
  if (changed("sheet")) showPrinted(sheet);
  if (changed("ink")) {
    snake.setAttribute("href", pictureUrl(ink.snake));
    if (isZoomedForAMove) fit();
    isZoomedForAMove = false;
    if (ink.head) reveal([centre(ink.head)]);
  }
  if (changed("sheet", "ink", "marks")) showLetters(sheet, ink, marks);
  if (changed("marks")) showMarks(marks);
  if (changed("result") && parts.result) fit();
}
