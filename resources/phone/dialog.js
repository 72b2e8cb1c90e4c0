// The laptop's buttons, and the one dialog, in which they ask first and the other players ask questions.

import { button, byId, classes, html, refill } from "./dom.js";
import { connect, parts, pictureUrl, send } from "./link.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @param {string} title @param {string} text @param {Element[]} buttons @param {Element[]} tiles */
function open(title, text, buttons, tiles = []) {
  byId("dialog-title").textContent = title;
  byId("dialog-text").textContent = text;
  byId("dialog-tiles").replaceChildren(...tiles);
  refill(byId("dialog-buttons"), buttons);
  if (!dialog.open) dialog.showModal();
}

/** @param {Confirmation} ask @param {Gesture} gesture */
function confirm(ask, gesture) {
  const position = parts.position;
  /** @type {Set<number>} */
  const slots = new Set();
  const agree = () => {
    dialog.close();
    send({ ...gesture, slots: [...slots] }, position);
  };
  const yes = button({ class: "primary" }, agree, ask.yes);
  const tiles = (ask.most_tiles ? (parts.rack ?? []) : []).map(({ name, picture }, slot) => {
    const toggle = () => {
      if (!slots.delete(slot) && slots.size < (ask.most_tiles ?? 0)) slots.add(slot);
      tile.setAttribute("aria-pressed", String(slots.has(slot)));
      yes.disabled = !slots.size;
    };
    const tile = button(
      { "aria-label": name, "aria-pressed": false },
      toggle,
      html("img", { src: pictureUrl(picture), alt: "" }),
    );
    return tile;
  });
  yes.disabled = tiles.length > 0;
  open(ask.title, ask.text, [button({}, () => dialog.close(), ask.no), yes], tiles);
}

/** @param {ButtonPart} part */
export function buttonFor(part) {
  const press = () => {
    if (part.rejoin) connect();
    else if (part.send && part.ask) confirm(part.ask, part.send);
    else if (part.send) send(part.send);
  };
  const picture = part.picture ? [html("img", { src: pictureUrl(part.picture), alt: "" })] : [];
  const made = button({ class: classes({ primary: part.primary }) }, press, ...picture, part.label);
  made.disabled = !part.send && !part.rejoin;
  return made;
}

/** @param {string} title @param {string} text */
export function explain(title, text) {
  open(title, text, [button({ class: "primary" }, () => dialog.close(), parts.text?.close ?? "")]);
}

/** @param {Changed} changed */
export function showQuestion(changed) {
  const { question } = parts;
  if (question && changed("question"))
    open(question.title, question.text, (question.buttons ?? []).map(buttonFor));
  else if (!question && changed("question", "position")) dialog.close();
}

dialog.addEventListener("cancel", (event) => parts.question && event.preventDefault());
