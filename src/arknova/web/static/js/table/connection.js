// The page's connection to the server: sending, hearing of others' moves, and catching up.

import { watchTable } from "../updates.js";
import { facts, redraw } from "./board.js";
import { all, byId, text } from "./dom.js";
import * as repeats from "./repeats.js";

const RETRY_MS = 3000;

const room = byId("room");
const address = `/tables/${room.dataset.table}`;
let newest = 0;
let outdated = false;
let busy = false;
let catchingUp = false;
let gone = false;
let wholeLog = false;
let complaint = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {((query: URLSearchParams) => void)[]} */
const additions = [];

/** @param {(query: URLSearchParams) => void} addition */
export function addToEachRequest(addition) {
  additions.push(addition);
}

/**
 * @param {string | undefined} seat
 * @param {Record<string, string>} values
 */
function queryFor(seat = facts().seat, values) {
  const query = new URLSearchParams(seat ? { ...values, seat } : values);
  // Of the rivals' zoos, only the open one is kept up to date.
  query.set("zoo", room.dataset.zoo ?? "0");
  for (const addition of additions) addition(query);
  return query;
}

/** @param {string | null} notice What is wrong with the connection, if anything. */
function report(notice) {
  room.toggleAttribute("data-offline", notice !== null);
  byId("connection").textContent = notice && text(notice);
}

/** @param {string} sentence */
function complain(sentence) {
  byId("complaint").textContent = sentence;
  clearTimeout(complaint);
  complaint = setTimeout(() => (byId("complaint").textContent = ""), 7000);
}

/**
 * Ask for the table and draw it. Requests go one at a time, so an old answer never lands last.
 * @param {string} path
 * @param {{body?: object, seat?: string}} [options]
 * @returns {Promise<boolean>} Whether the server agreed.
 */
function ask(path, { body, seat } = {}) {
  const answer = queue.then(async () => {
    const query = queryFor(seat, wholeLog ? { log: "all" } : {});
    // The server leaves out the parts that this page shows already.
    const drawn = all("[data-drawn]").map((part) => part.dataset.drawn);
    const headers = { "Content-Type": "application/json", "X-Drawn": drawn.slice(0, 400).join(" ") };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    let response, content;
    try {
      response = await fetch(`${address}/${path}?${query}`, { ...post, headers, cache: "no-store", signal: AbortSignal.timeout(20_000) });
      content = await response.text();
    } catch {
      outdated = true;
      report("offline");
      return false;
    }
    if (response.ok) {
      redraw(content);
      outdated = false;
      report(null);
      return true;
    }
    // A rematch that somebody has declined waits for a guest again.
    const lobby = response.headers.get("Lobby");
    if (lobby) location.replace(lobby);
    outdated = true;
    if (response.status !== 409) complain(reasonIn(content));
    if (body) catchUp();
    return false;
  });
  queue = answer.catch(reportError);
  return answer;
}

/** @param {string} content */
function reasonIn(content) {
  try {
    const { detail } = JSON.parse(content);
    if (typeof detail === "string") return detail;
  } catch {
    // A proxy's error page.
  }
  return text("failed");
}

async function catchUp() {
  if (catchingUp || gone) return;
  catchingUp = true;
  await queue;
  while ((outdated || newest > Number(facts().version)) && (await ask("board")));
  catchingUp = false;
}

/**
 * @param {string} path
 * @param {{body?: object, seat?: string}} options
 */
async function act(path, options) {
  if (busy || room.hasAttribute("data-offline")) return false;
  busy = true;
  room.ariaBusy = "true";
  byId("complaint").textContent = "";
  repeats.spend();
  try {
    return await ask(path, options);
  } finally {
    busy = false;
    room.ariaBusy = null;
    repeats.answered();
    room.dispatchEvent(new Event("answered"));
  }
}

/**
 * Do something at the table, on the state that the person is looking at.
 * @param {string} path
 * @param {object} [values]
 */
export function send(path, values = {}) {
  return act(path, { body: { version: Number(facts().version), ...values } });
}

/** Lift the curtain for one of the people at this screen. @param {string} seat */
export function lookAs(seat) {
  return act("board", { seat });
}

export function refresh({ withWholeLog = false } = {}) {
  wholeLog ||= withWholeLog;
  return ask("board");
}

/** Resolves once all that has been sent is answered. */
export async function settled() {
  while (busy) await new Promise((resolve) => room.addEventListener("answered", resolve, { once: true }));
}

/**
 * Read something about this table that is not part of its drawing; empty if that fails.
 * @param {string} path
 * @param {Record<string, string>} [values]
 */
export async function read(path, values = {}) {
  const response = await fetch(`${address}/${path}?${queryFor(undefined, values)}`).catch(() => null);
  return response?.ok ? response.text() : "";
}

watchTable(room.dataset.table ?? "", {
  version(version) {
    newest = version;
    catchUp();
  },
  talk: () => document.dispatchEvent(new Event("arknova:talk")),
  gone() {
    gone = true;
    report("gone");
  },
  down() {
    outdated = true;
    report("offline");
  },
});
room.addEventListener("outdated", () => refresh());

// The time that is left to decide changes without any move.
let drawnAt = Date.now();
room.addEventListener("redrawn", () => (drawnAt = Date.now()));
setInterval(() => {
  outdated ||= !document.hidden && Date.now() - drawnAt > 1000 * Number(facts().validFor ?? Infinity);
  if (outdated) catchUp();
}, RETRY_MS);
