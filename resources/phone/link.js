// The connection to the laptop. Every one is temporary: a phone that locks loses its socket.

const RETRY_MS = 1000;
const ASK_MS = 4000; // the laptop is asked this often whether it is there, and has as long to answer
const DARK = matchMedia("(prefers-color-scheme: dark)");
const CONTRAST = matchMedia("(prefers-contrast: more), (forced-colors: active)");

/** All that the page shows. @type {Parts} */
export const parts = {};

/** @type {Map<Picture, string>} */
const pictures = new Map();
/** @type {WebSocket | null} */
let socket = null;
/** @type {(changed: Changed) => void} */
let show = () => {};
let number = 0;
let hasHeard = true;
let retry = 0;

/** @param {Picture} key */
export function pictureUrl(key) {
  return pictures.get(key) ?? "";
}

export function isConnected() {
  return socket?.readyState === WebSocket.OPEN;
}

/**
 * The laptop ignores a number that it has seen, and a gesture made in an earlier position.
 * @param {Gesture} gesture @param {string | undefined} position
 */
export function send(gesture, position = parts.position) {
  if (isConnected()) socket?.send(JSON.stringify({ ...gesture, number: ++number, position }));
}

/** @param {(changed: Changed) => void} onChange */
export function start(onChange) {
  show = onChange;
  connect();
  setInterval(askIfThere, ASK_MS);
  addEventListener("hashchange", connect);
  addEventListener("online", reconnect);
  for (const setting of [DARK, CONTRAST]) setting.addEventListener("change", reconnect);
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
}

export function connect() {
  clearTimeout(retry);
  socket?.close();
  const own = new WebSocket(`ws://${location.host}/socket`);
  let isFirst = true;
  socket = own;
  hasHeard = true;
  own.onopen = () => {
    const look = { dark: DARK.matches, contrast: CONTRAST.matches };
    own.send(JSON.stringify({ do: "hello", token: storedToken(), secret: location.hash.slice(1), ...look }));
  };
  own.onmessage = (event) => {
    if (socket !== own) return;
    hasHeard = true;
    const message = JSON.parse(event.data);
    if (message.parts) receive(message.pictures, message.parts, isFirst);
    isFirst &&= !message.parts;
  };
  own.onclose = () => {
    if (socket !== own) return;
    socket = null;
    if (!parts.message?.last) retry = setTimeout(connect, RETRY_MS);
    show(() => false);
  };
}

function reconnect() {
  if (!parts.message?.last) connect();
}

/** A network that has gone does not close the socket, so silence has to be noticed. */
function askIfThere() {
  if (!socket || document.hidden) return;
  if (hasHeard) {
    hasHeard = false;
    if (isConnected()) socket.send("{}");
  } else {
    reconnect();
    show(() => false);
  }
}

/** @param {Record<Picture, string>} newPictures @param {Parts} changes @param {boolean} isFirst */
function receive(newPictures, changes, isFirst) {
  for (const [key, text] of Object.entries(newPictures)) {
    if (!pictures.has(key))
      pictures.set(key, URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })));
  }
  const gone = isFirst ? Object.fromEntries(Object.keys(parts).map((name) => [name, null])) : {};
  Object.assign(parts, gone, changes);
  if (changes.token) keepToken(changes.token);
  show((...names) => isFirst || names.some((name) => name in changes));
}

// A browser that blocks storage throws. The token then lasts until the page is closed.

function storedToken() {
  try {
    return parts.token ?? localStorage.getItem("token");
  } catch {
    return null;
  }
}

/** @param {string} token */
function keepToken(token) {
  try {
    localStorage.setItem("token", token);
    history.replaceState(null, "", "/"); // the secret is not to be bookmarked or shared
  } catch {}
}
