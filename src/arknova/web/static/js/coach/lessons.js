// Shows the guide's lessons one at a time: all that a decision needs, or else one that fits it.

import { facts } from "../table/board.js";
import { all, byId, hit, one } from "../table/dom.js";

const STORAGE_KEY = "arknova-guide";

/**
 * @typedef {object} Reading
 * @property {string} table
 * @property {string[]} seen
 * @property {string} moment
 * @property {string} open The lesson on show at that moment, if any.
 * @property {boolean} taught Whether that moment has had a lesson.
 */

const room = byId("room");

/** @returns {Reading} */
function recall() {
  const table = room.dataset.table ?? "";
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    if (stored.table === table && Array.isArray(stored.seen)) return stored;
  } catch {
    // Without storage, lessons come again after a reload.
  }
  return { table, seen: [], moment: "", open: "", taught: false };
}

const reading = recall();

/** @param {string} selector */
function names(selector) {
  return all(selector).map((lesson) => lesson.dataset.lesson ?? "");
}

/** @param {string} selector */
function unread(selector) {
  return names(selector).filter((name) => !reading.seen.includes(name));
}

export function showLesson() {
  const guide = one("#guide");
  if (!guide) return;
  const { moment = "" } = facts();
  if (moment !== reading.moment) Object.assign(reading, { moment, open: "", taught: false });
  if (!names("[data-lesson]").includes(reading.open)) {
    // The suggestion may yet need a lesson, so the others wait until it is there.
    const spare = !reading.taught && !("thinking" in guide.dataset);
    reading.open = unread(spare ? "[data-lesson]" : "[data-needed]")[0] ?? "";
    if (reading.open) reading.seen.push(reading.open);
    reading.taught ||= reading.open !== "";
  }
  for (const lesson of all("[data-lesson]")) lesson.toggleAttribute("hidden", lesson.dataset.lesson !== reading.open);
  const more = unread("[data-needed]").length > 0;
  const button = byId("lesson-read");
  button.hidden = !reading.open;
  button.textContent = (more ? button.dataset.more : button.dataset.last) ?? "";
  // The style sheet holds the suggestion back while there is more to read.
  room.dataset.teaching = more ? "more" : reading.open ? "last" : "none";
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(reading));
  } catch {
    // As above.
  }
}

document.addEventListener("click", (event) => {
  if (hit(event, "#lesson-again")) {
    const needed = names("[data-needed]");
    reading.seen = reading.seen.filter((name) => !needed.includes(name));
  } else if (!hit(event, "#lesson-read")) return;
  reading.open = "";
  showLesson();
});
