// Buildings tried out on one's own map. This browser remembers them, and the server draws them.

import { facts } from "./board.js";
import * as connection from "./connection.js";
import { all, byId, hit } from "./dom.js";
import * as repeats from "./repeats.js";
import { recall, remember } from "./storage.js";

/** @type {string | null} The building to try next; empty for none, null while the planner is closed. */
let building = null;

/** @returns {string[]} */
function shown() {
  return all("[data-ghost]").map((ghost) => ghost.dataset.ghost ?? "");
}

/**
 * @param {string | null} next
 * @param {string[]} [ghosts]
 */
function change(next, ghosts) {
  building = next;
  if (ghosts) remember("ghosts", facts().seat, ghosts);
  connection.refresh();
}

export function isOn() {
  return "planning" in facts();
}

/** @param {string} move A `place` move. */
export function put(move) {
  if (!building) return;
  repeats.spend();
  change("", [...shown(), `${building}:${move.split(" ").slice(1)}`]);
}

connection.addToEachRequest((query) => {
  const ghosts = recall("ghosts", query.get("seat"));
  if (ghosts.length) query.set("ghosts", ghosts.join(" "));
  if (building !== null) query.set("plan", building);
});

document.addEventListener("click", (event) => {
  const chosen = hit(event, "[data-try]")?.dataset.try;
  const removed = hit(event, "[data-ghost]")?.dataset.ghost;
  if (hit(event, "#plan")) change(isOn() ? null : "");
  else if (chosen) change(chosen === building ? "" : chosen);
  else if (removed) change(building, shown().filter((ghost) => ghost !== removed));
});
// A decision of one's own closes the planner.
byId("room").addEventListener("redrawn", () => "mine" in facts() && (building = null));
if (recall("ghosts", facts().seat).length) connection.refresh();
