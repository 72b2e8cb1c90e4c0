// The page holds no rules. It shows the parts that the laptop sends, and sends back gestures.

import { buttonFor, explain, showQuestion } from "./dialog.js";
import { animate, button, byId, classes, html, refill, say, svg } from "./dom.js";
import { isConnected, parts, pictureUrl, send, start } from "./link.js";
import { showSheet } from "./sheet.js";
import { showTable } from "./table.js";
import { showWelcome } from "./welcome.js";

const PRAISE_MS = 1800;
const LOST_MS = 700; // a connection that comes back sooner is not worth a message
/** @type {Record<string, Gesture>} */
const KEYS = {
  Backspace: { do: "erase" },
  Escape: { do: "cancel" },
  Enter: { do: "confirm" },
  ArrowLeft: { do: "arrow", right: -1, down: 0 },
  ArrowRight: { do: "arrow", right: 1, down: 0 },
  ArrowUp: { do: "arrow", right: 0, down: -1 },
  ArrowDown: { do: "arrow", right: 0, down: 1 },
};

let shownRound = -1;
let praiseTimer = 0;

function showText() {
  const text = parts.text ?? {};
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const [own, label] = ["data-text", "data-label"].map((name) => text[element.getAttribute(name) ?? ""]);
    if (own) element.textContent = own;
    if (label) element.setAttribute("aria-label", label);
  }
  byId("name").setAttribute("placeholder", text.name ?? "");
  for (const [name, colour] of Object.entries(parts.colours ?? {})) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
}

function showStatus() {
  const { status, me, clock } = parts;
  if (!status || !me) return;
  say("headline", status.headline);
  say("detail", `${me.name} · ${status.detail}`);
  byId("status").classList.toggle("active", status.active);
  byId("game").style.setProperty("--player", me.colour);
  byId("portrait").setAttribute("src", pictureUrl(me.portrait));
  byId("clock").hidden = !clock;
  byId("clock").classList.toggle("low", Boolean(clock?.low));
  say("clock", clock?.text ?? "");
  const die = byId("die");
  die.hidden = !status.die;
  if (!status.die) return;
  die.setAttribute("src", pictureUrl(status.die.picture));
  die.setAttribute("alt", status.die.name);
  if (status.die.round !== shownRound) animate(die, [{ transform: "rotate(-200deg) scale(0.4)" }, {}], 350);
  shownRound = status.die.round;
}

/** A goal, which explains itself when it is tapped, or a player's score. @param {Chip} chip */
function chipFor({ name, picture, value, about, done, current }) {
  const content = [
    html("img", { src: pictureUrl(picture), alt: "" }),
    html("span", {}, name),
    html("b", {}, value),
  ];
  const look = classes({ chip: true, done, current });
  const spoken = [`${name}: ${value}`, done && parts.text?.done].filter(Boolean).join(", ");
  return about
    ? button({ class: look, "aria-label": spoken }, () => explain(name, about), ...content)
    : html("p", { class: look, "aria-current": current || null }, ...content);
}

function showPrompt() {
  const { prompt } = parts;
  say("prompt-text", prompt?.text ?? "");
  byId("prompt").classList.toggle("fault", Boolean(prompt?.fault));
  refill(byId("offer"), prompt?.offer ? [buttonFor(prompt.offer)] : []);
}

/** @param {ResultPart} result */
function showResult({ title, text, placings }) {
  const lines = placings.map(({ name, portrait, place, score, note }) =>
    html(
      "li",
      { class: classes({ own: name === parts.me?.name }) },
      html("b", {}, String(place)),
      html("img", { src: pictureUrl(portrait), alt: "" }),
      html("span", {}, html("b", {}, name), html("small", {}, note)),
      html("b", {}, score),
    ),
  );
  const heading = html("h2", { tabindex: -1 }, title);
  byId("result").replaceChildren(heading, html("p", {}, text), html("ol", {}, ...lines));
  heading.focus({ preventScroll: true }); // the buttons have gone, and a screen reader should say who won
}

function showPraise() {
  if (!parts.praise || parts.praise.position !== parts.position) return;
  say("praise", parts.praise.text);
  animate(byId("praise"), [{ transform: "scale(0.3)" }, { transform: "scale(1.15)" }, {}], 330);
  clearTimeout(praiseTimer);
  praiseTimer = setTimeout(() => say("praise", ""), PRAISE_MS);
}

function showConnection() {
  const isLost = !isConnected() && !parts.message?.last;
  byId("lost").hidden = !isLost;
  byId("game").inert = isLost;
}

/** @param {Changed} changed */
function show(changed) {
  if (isConnected()) showConnection();
  else setTimeout(showConnection, LOST_MS);
  if (changed("text", "colours")) showText();
  document.title = parts.title ?? document.title;
  byId("welcome").hidden = Boolean(parts.status);
  const isArriving = byId("game").hidden && parts.status;
  byId("game").hidden = !parts.status;
  byId("game").classList.toggle("on-felt", Boolean(parts.table));
  byId("hand").hidden = Boolean(parts.result);
  byId("result").hidden = !parts.result;
  byId("keys").classList.toggle("idle", !parts.keys);
  byId("keys").inert = !parts.keys;
  showWelcome(changed);
  if (changed("status", "me", "clock")) showStatus();
  if (isArriving) byId("headline").focus({ preventScroll: true });
  if (changed("chips")) refill(byId("chips"), (parts.chips ?? []).map(chipFor));
  if (changed("prompt")) showPrompt();
  if (changed("buttons")) refill(byId("buttons"), (parts.buttons ?? []).map(buttonFor));
  if (changed("result") && parts.result) showResult(parts.result);
  if (changed("praise")) showPraise();
  showSheet(changed);
  showTable(changed);
  showQuestion(changed);
}

// The page has letter keys of its own, since the system's keyboard would hide the sheet.
byId("keys").append(
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) =>
    button({}, () => send({ do: "type", letter }), letter),
  ),
  button(
    { "data-label": "erase" },
    () => send(KEYS.Backspace),
    svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: "M9 6h11v12H9l-6-6zm3 3.5 5 5m0-5-5 5" }),
    ),
  ),
);

// Otherwise a quick drag counts as a flick, and the browser spends the next tap on stopping it.
for (const id of ["board", "rack"]) {
  byId(id).addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}

addEventListener("keydown", (event) => {
  const isPressingButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
  const isBusy = isPressingButton || event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  if (!parts.status || isBusy || byId("dialog").hasAttribute("open")) return;
  const gesture = /^[a-z]$/i.test(event.key) ? { do: "type", letter: event.key } : KEYS[event.key];
  if (gesture) {
    event.preventDefault();
    byId("board").focus({ preventScroll: true });
    send(gesture);
  }
});

start(show);
