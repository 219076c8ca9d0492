// Keeps a repeated click or key from answering the next question.
//
// A click is a repeat if it follows another on the same spot at once, and that one has sent
// something or put another thing under the pointer. Likewise for a key. Any other spot or key
// counts at once, so a quick player waits only when pressing the very same place twice.

import { hit } from "./dom.js";

const REPEAT_MS = 620;
// Nobody reads a new question faster than this, however late it arrives.
const READING_MS = 250;
// A third click counts as a repeat of the second for this long.
const BURST_MS = 350;
const MOUSE_SLIP = 12;
const FINGER_SLIP = 28;
const CONTROLS = 'button, a, [role="button"], .map.placing';
// Going back step by step answers nothing.
const UNDO = '[data-do="undo"]';
// R only turns a building.
const ANSWERING_KEYS = /^(enter|[1-9a-qs-z])$/;

/**
 * @typedef {object} Input
 * @property {number} until When it stops having repeats.
 * @property {boolean} [spent] It has sent something.
 * @property {string} [key]
 * @property {{x: number, y: number, control: Element | null}} [spot]
 */

/** @type {Input | null} */
let last = null;
let slip = MOUSE_SLIP;
let keyRefused = false;

/** The latest click or key is sending something. */
export function spend() {
  if (last) last.spent = true;
}

/** The answer to it is on the screen. */
export function answered() {
  if (last?.spent) last.until = Math.max(last.until, performance.now() + READING_MS);
}

/** @param {Event} event */
function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (last) last.until = Math.max(last.until, event.timeStamp + BURST_MS);
}

/** @param {MouseEvent} event */
function isOnLastSpot({ clientX, clientY }) {
  return last?.spot !== undefined && Math.hypot(clientX - last.spot.x, clientY - last.spot.y) <= slip;
}

addEventListener("pointerdown", (event) => {
  slip = event.pointerType === "mouse" ? MOUSE_SLIP : FINGER_SLIP;
  keyRefused = false;
}, true);
addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse" && last?.spot && !isOnLastSpot(event)) last = null;
}, true);

addEventListener("click", (event) => {
  // Without a count of clicks, it comes from a key. The space bar clicks when it is let go.
  if (!event.detail) return void (keyRefused && refuse(event));
  const control = hit(event, CONTROLS);
  // The count follows the double-click time that the person has set in their system.
  const soon = last && (event.timeStamp < last.until || event.detail === 2);
  if (soon && isOnLastSpot(event) && !hit(event, UNDO) && (last?.spent || control !== last?.spot?.control)) return refuse(event);
  last = { until: event.timeStamp + REPEAT_MS, spot: { x: event.clientX, y: event.clientY, control } };
}, true);

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const answers = key === " " ? hit(event, CONTROLS) !== null : ANSWERING_KEYS.test(key) && !hit(event, "input, textarea");
  const undoes = key === "u" || key === "z" || (key.trim().length !== 1 && hit(event, UNDO));
  const again = last?.key === key && last.spent && event.timeStamp < last.until && !undoes;
  keyRefused = answers && Boolean(event.repeat || again);
  if (keyRefused) refuse(event);
  else last = { until: event.timeStamp + REPEAT_MS, key };
}, true);
addEventListener("keyup", () => setTimeout(() => (keyRefused = false)), true);
