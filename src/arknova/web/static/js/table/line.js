// The page's line to the server: sending, hearing of others' moves, and catching up.

import { facts, redraw } from "./board.js";
import { all, byId, text } from "./dom.js";

// The server pings every 15 seconds.
const SILENCE = 40_000;
const PATIENCE = 1500;
const RETRY = 3000;

const room = byId("room");
const address = `/tables/${room.dataset.table}`;
/** @type {EventSource | undefined} */
let stream;
let heard = Date.now();
let newest = 0;
let outdated = false;
let busy = false;
let gone = false;
let wholeLog = false;
let warning = 0;
let complaint = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string | null} notice What is wrong with the line, if anything. */
function report(notice) {
  clearTimeout(warning);
  warning = 0;
  room.toggleAttribute("data-offline", notice !== null);
  byId("line").textContent = notice && text(notice);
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
    const query = new URLSearchParams(wholeLog ? { log: "all" } : {});
    const viewer = seat ?? facts().seat;
    if (viewer) query.set("seat", viewer);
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
      if (stream?.readyState !== EventSource.CLOSED) report(null);
      return true;
    }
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

let catching = false;

async function catchUp() {
  if (catching) return;
  catching = true;
  await queue;
  while ((outdated || newest > Number(facts().version)) && (await ask("board")));
  catching = false;
}

/**
 * Do something at the table, on the state that the person is looking at.
 * @param {string} path
 * @param {object} [values]
 */
export async function send(path, values = {}) {
  if (busy || room.hasAttribute("data-offline")) return false;
  busy = true;
  room.ariaBusy = "true";
  byId("complaint").textContent = "";
  try {
    return await ask(path, { body: { version: Number(facts().version), ...values } });
  } finally {
    busy = false;
    room.ariaBusy = null;
    room.dispatchEvent(new Event("answered"));
  }
}

/** Lift the curtain for one of the people at this screen. @param {string} seat */
export function lookAs(seat) {
  return ask("board", { seat });
}

export function refresh({ withWholeLog = false } = {}) {
  wholeLog ||= withWholeLog;
  return ask("board");
}

function connect() {
  stream?.close();
  heard = Date.now();
  stream = new EventSource(`/api${address}/events`);
  stream.addEventListener("ping", () => (heard = Date.now()));
  stream.addEventListener("version", ({ data }) => {
    heard = Date.now();
    newest = JSON.parse(data).version;
    outdated ||= room.hasAttribute("data-offline");
    clearTimeout(warning);
    warning = 0;
    catchUp();
  });
  stream.addEventListener("gone", () => {
    stream?.close();
    gone = true;
    report("gone");
  });
  stream.addEventListener("error", () => {
    warning ||= setTimeout(() => report("offline"), PATIENCE);
  });
}

function check() {
  if (gone) return;
  const asleep = Date.now() - heard > SILENCE;
  if (asleep) report(navigator.onLine ? "asleep" : "offline");
  if (asleep || stream?.readyState === EventSource.CLOSED) connect();
  else if (outdated && stream?.readyState === EventSource.OPEN) catchUp();
}

setInterval(check, RETRY);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  // A phone drops a hidden page's line without a word.
  outdated = true;
  check();
});
addEventListener("offline", () => {
  // A table on this very machine needs no network, so ask instead of assuming.
  outdated = true;
  catchUp();
});
addEventListener("online", connect);
addEventListener("pagehide", () => stream?.close());
connect();
