// Short lists that this browser remembers for one seat at one table.

import { byId } from "./dom.js";

const STORE = "arknova.seats.v1";
const MOST_LISTS = 200;

/** @type {Record<string, string[]>} Without storage, a list lasts as long as the page. */
let lists = {};

function load() {
  try {
    lists = { ...lists, ...JSON.parse(localStorage.getItem(STORE) ?? "{}") };
  } catch {
    // As above.
  }
}

/**
 * @param {string} name
 * @param {string | null | undefined} seat
 */
const keyOf = (name, seat) => `${byId("room").dataset.table} ${seat} ${name}`;

/**
 * @param {string} name
 * @param {string | null | undefined} seat
 */
export function recall(name, seat) {
  return lists[keyOf(name, seat)] ?? [];
}

/**
 * @param {string} name
 * @param {string | null | undefined} seat
 * @param {string[]} list
 */
export function remember(name, seat, list) {
  load();
  const key = keyOf(name, seat);
  const others = Object.entries(lists).filter(([other]) => other !== key);
  lists = Object.fromEntries([...others.slice(1 - MOST_LISTS), [key, list]]);
  try {
    localStorage.setItem(STORE, JSON.stringify(lists));
  } catch {
    // As above.
  }
}

load();
addEventListener("storage", load);
