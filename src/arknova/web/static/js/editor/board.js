// Sends the board's edits to the server one after the other, and shows what comes back.

import { morph } from "../table/morph.js";

const STORED = "arknova-editor";
const MESSAGE_MS = 6000;
/** The positions before each edit, for undo. @type {string[]} */
const earlier = [];
let queue = Promise.resolve();
let waiting = 0;
let messageTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | SVGElement | null}
 */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** Show a refusal or an error for a moment. @param {unknown} message */
export function say(message) {
  const line = element("message");
  line.textContent = message instanceof Error ? message.message : String(message);
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => (line.textContent = ""), MESSAGE_MS);
}

/**
 * The server's answer. An error is thrown with a sentence for the player.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function text(path, options) {
  const offline = element("message").dataset.offline;
  const answer = await fetch(path, options).catch(() => Promise.reject(new Error(offline)));
  if (answer.ok) return answer.text();
  const refusal = await answer.json().catch(() => ({}));
  throw new Error(refusal.detail ?? offline);
}

/** @param {Record<string, string>} changes */
async function send(changes) {
  const board = element("editor");
  const { p = "", tab = "", tool = "", marked = "0" } = board.dataset;
  const body = new URLSearchParams({ p, tab, tool, marked, ...changes });
  const drawn = document.createElement("template");
  drawn.innerHTML = await text("/editor", { method: "POST", body });
  morph(board, /** @type {Element} */ (drawn.content.firstElementChild));
  if (board.dataset.p !== p) {
    if (changes.edit) earlier.push(p);
    remember(board.dataset.p ?? "");
  }
  if (board.dataset.tab !== tab) scrollTo({ top: Math.min(scrollY, board.offsetTop) });
  say(board.dataset.refusal);
}

/** @param {() => Promise<void>} job */
function enqueue(job) {
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  queue = queue.then(job).catch(say).then(() => {
    waiting -= 1;
    if (!waiting) settle();
  });
  return queue;
}

/** Bring the fields and the address into line with the board, once no edit is waiting. */
function settle() {
  const board = element("editor");
  const address = new URL(board.dataset.address ?? "", location.href).href;
  for (const field of board.querySelectorAll("input")) {
    if (field.id === "shared-link") field.value = address;
    else if (field.dataset.edit && field !== document.activeElement) field.value = field.defaultValue;
  }
  for (const option of board.querySelectorAll("option")) {
    if (option.closest("[data-edit]")) option.selected = option.defaultSelected;
  }
  element("undo").setAttribute("aria-disabled", String(!earlier.length));
  if (address !== location.href) history.replaceState(null, "", address);
  document.body.removeAttribute("aria-busy");
}

/** @param {string} code */
function remember(code) {
  try {
    localStorage.setItem(STORED, code);
  } catch {
    // A browser that stores nothing still has the position in its address.
  }
}

function remembered() {
  try {
    return localStorage.getItem(STORED);
  } catch {
    return null;
  }
}

/** @param {string} change An edit as `web/editor/edits.py` reads it. */
export function edit(change) {
  return enqueue(() => send({ edit: change }));
}

export function undo() {
  return enqueue(async () => {
    const p = earlier.at(-1);
    if (p === undefined) return;
    await send({ p, marked: "0" });
    earlier.pop();
  });
}

const last = element("message").hasAttribute("data-fresh") && remembered();
enqueue(async () => (last ? send({ p: last }) : undefined));
