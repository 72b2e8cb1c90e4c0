// Before the game: choosing a seat, and waiting with the other players.

import { buttonFor } from "./dialog.js";
import { animate, byId, html, refill, say } from "./dom.js";
import { parts, pictureUrl, send } from "./link.js";

const nameField = /** @type {HTMLInputElement} */ (byId("name"));
/** @type {Set<string>} */
let seenBefore = new Set();

/** @param {MessagePart} message */
function showMessage(message) {
  byId("welcome-picture").setAttribute("src", parts.me ? pictureUrl(parts.me.portrait) : "app.svg");
  say("welcome-title", message.title);
  say("welcome-text", message.text);
  byId("name-form").hidden = !message.name_length;
  nameField.maxLength = message.name_length ?? 0;
  refill(byId("welcome-buttons"), (message.buttons ?? []).map(buttonFor));
}

/** @param {PlayerPart} player */
function seatFor({ name, portrait }) {
  const seat = html("li", {}, html("img", { src: pictureUrl(portrait), alt: "" }), html("span", {}, name));
  if (!seenBefore.has(name)) animate(seat, [{ transform: "scale(0)" }, { transform: "scale(1.2)" }, {}], 350);
  return seat;
}

function showLobby() {
  const { title = "", players = [], tips = [] } = parts.lobby ?? {};
  byId("lobby").hidden = !parts.lobby;
  say("lobby-title", title);
  byId("lobby-players").replaceChildren(...players.map(seatFor));
  seenBefore = new Set(players.map(({ name }) => name));
  byId("tips").replaceChildren(...tips.map((tip) => html("li", {}, tip)));
}

/** @param {Changed} changed */
export function showWelcome(changed) {
  say("notice", parts.notice ?? "");
  if (changed("message", "me") && parts.message) showMessage(parts.message);
  if (changed("lobby")) showLobby();
}

byId("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ do: "name", name: nameField.value });
  nameField.blur();
});
