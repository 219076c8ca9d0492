// The order of the cards in hand: sorted by a button, dragged, or shifted with the keyboard.

import { all, byId, hit, one } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./dom.js").Thing} Thing */

const HELD = "#hand .cards > li";
// A smaller movement is a click.
const DRAG_FROM = 14;

const room = byId("room");
let sortedBy = -1;
/** @type {{card: Thing, x: number, y: number, moved: boolean} | null} */
let drag = null;
let dropped = false;

/** @param {Thing[]} cards */
function lay(cards) {
  cards[0]?.parentElement?.append(...cards);
}

/** New cards go to the end. @param {Thing} table */
function arrange(table) {
  const order = recall("hand", table.dataset.seat);
  const place = (/** @type {Thing} */ card) => order.indexOf(card.id) + 1 || Infinity;
  if (order.length) lay(all(HELD, table).sort((a, b) => place(a) - place(b) || 0));
}

function keep() {
  remember("hand", byId("table").dataset.seat, all(HELD).map((card) => card.id));
}

/** Each press takes the next of the orders whose keys the server gives. @param {Thing} button */
function sort(button) {
  const names = JSON.parse(button.dataset.orders ?? "[]");
  sortedBy = (sortedBy + 1) % names.length;
  const key = (/** @type {Thing} */ card) => Number(card.dataset.sort?.split(" ")[sortedBy]);
  lay(all(HELD).sort((a, b) => key(a) - key(b) || a.id.localeCompare(b.id)));
  byId("spoken").textContent = button.textContent = names[sortedBy];
  keep();
}

/**
 * @param {Thing} card
 * @param {Element | null | undefined} other
 */
function moveTo(card, other) {
  if (!other || other === card) return;
  // The others move around it, so that it keeps the pointer and the focus.
  const cards = all(HELD);
  const [from, to] = [cards.indexOf(card), cards.findIndex((each) => each === other)];
  if (to > from) card.before(...cards.slice(from + 1, to + 1));
  else card.after(...cards.slice(to, from));
  keep();
}

document.addEventListener("pointerdown", (event) => {
  const card = hit(event, HELD);
  drag = card && event.button === 0 ? { card, x: event.clientX, y: event.clientY, moved: false } : null;
  dropped = false;
});
document.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
  if (!drag || (!drag.moved && Math.hypot(x - drag.x, y - drag.y) < DRAG_FROM)) return;
  if (!drag.moved) room.dispatchEvent(new Event("dragged"));
  drag.moved = true;
  drag.card.classList.add("dragged");
  moveTo(drag.card, document.elementFromPoint(x, y)?.closest(HELD));
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => {
    dropped = Boolean(drag?.moved);
    drag?.card.classList.remove("dragged");
    drag = null;
  });
}
addEventListener("click", (event) => {
  if (dropped && event.detail) event.stopImmediatePropagation();
  dropped = false;
}, true);
document.addEventListener("click", (event) => {
  const button = hit(event, "#sort-hand");
  if (button) sort(button);
});
document.addEventListener("keydown", (event) => {
  const card = event.shiftKey && hit(event, HELD);
  if (card && event.key === "ArrowLeft") moveTo(card, card.previousElementSibling);
  if (card && event.key === "ArrowRight") moveTo(card, card.nextElementSibling);
});
room.addEventListener("drawing", (event) => arrange(/** @type {CustomEvent<Thing>} */ (event).detail));
if (one(HELD)) arrange(byId("table"));
