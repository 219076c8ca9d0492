// Dragging an action card to another slot, or moving it there with the arrow keys.

import { edit, hit } from "./board.js";

const DRAG_FROM_PX = 8;

/** @param {Element} card */
function slotOf(card) {
  const item = /** @type {HTMLElement} */ (card.closest("li"));
  return [...(item.parentElement?.children ?? [])].indexOf(item) + 1;
}

/**
 * @param {HTMLElement | SVGElement} card
 * @param {number} slot
 */
function move(card, slot) {
  return edit(`${card.dataset.slots} ${Math.max(1, Math.min(5, slot))}`);
}

document.addEventListener("pointerdown", (down) => {
  const card = hit(down, "[data-slots]");
  if (!(card instanceof HTMLElement) || down.button) return;
  const pitch = (card.closest("ol")?.clientWidth ?? 0) / 5;
  const drag = new AbortController();
  const { signal } = drag;
  let dragged = false;
  const drop = () => {
    card.style.translate = "";
    card.classList.remove("dragged");
  };
  card.setPointerCapture(down.pointerId);
  card.addEventListener("pointermove", ({ clientX }) => {
    dragged ||= Math.abs(clientX - down.clientX) > DRAG_FROM_PX;
    if (!dragged) return;
    card.classList.add("dragged");
    card.style.translate = `${clientX - down.clientX}px 0`;
  }, { signal });
  card.addEventListener("pointercancel", () => (drag.abort(), drop()), { signal });
  card.addEventListener("pointerup", ({ clientX }) => {
    drag.abort();
    if (!dragged) return;
    // The click that ends a drag must not count as a tap.
    const once = { capture: true, once: true, signal: AbortSignal.timeout(100) };
    card.addEventListener("click", (click) => click.stopPropagation(), once);
    move(card, slotOf(card) + Math.round((clientX - down.clientX) / pitch)).then(drop);
  }, { signal });
});

document.addEventListener("keydown", async (event) => {
  const card = hit(event, "[data-slots]");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!card || !step) return;
  event.preventDefault();
  await move(card, slotOf(card) + step);
  card.focus();
});
