// The server sends every lesson that matters now. This shows the new ones, one at a time.

import { facts } from "../table/board.js";
import { all, byId, hit, one } from "../table/dom.js";

const SHELF = "arknova-guide";

/**
 * @typedef {object} Reading
 * @property {string} table
 * @property {string[]} seen
 * @property {string} moment
 * @property {string} open The lesson on show at that moment, if any.
 */

/** @returns {Reading} */
function recall() {
  const table = byId("room").dataset.table ?? "";
  try {
    const stored = JSON.parse(localStorage.getItem(SHELF) ?? "{}");
    if (stored.table === table && Array.isArray(stored.seen)) return stored;
  } catch {
    // Without storage, lessons come again after a reload.
  }
  return { table, seen: [], moment: "", open: "" };
}

const reading = recall();

/** @param {string} selector */
function names(selector = "[data-lesson]") {
  return all(selector).map((lesson) => lesson.dataset.lesson ?? "");
}

function unread() {
  return names().filter((name) => !reading.seen.includes(name));
}

export function showLesson() {
  if (!one("#guide")) return;
  const { moment = "" } = facts();
  if (moment !== reading.moment || !names().includes(reading.open)) {
    reading.moment = moment;
    reading.open = unread()[0] ?? "";
    if (reading.open) reading.seen.push(reading.open);
  }
  for (const lesson of all("[data-lesson]")) lesson.toggleAttribute("hidden", lesson.dataset.lesson !== reading.open);
  const button = byId("lesson-read");
  button.hidden = !reading.open;
  button.textContent = (unread().length ? button.dataset.more : button.dataset.last) ?? "";
  try {
    localStorage.setItem(SHELF, JSON.stringify(reading));
  } catch {
    // As above.
  }
}

document.addEventListener("click", (event) => {
  if (hit(event, "#lesson-again")) {
    const about = names("[data-lesson]:not([data-lasting])");
    reading.seen = reading.seen.filter((name) => !about.includes(name));
  } else if (!hit(event, "#lesson-read")) return;
  reading.open = "";
  showLesson();
});
