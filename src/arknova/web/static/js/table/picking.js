// Choosing several cards: one selection, one confirmation.

import { facts } from "./board.js";
import { all, choicesOf, one } from "./dom.js";

/** @typedef {import("./dom.js").Thing} Thing */

/** @type {string[]} The moves of the selected cards, oldest first. */
let picked = [];
let moment = "";

/** @param {Thing} card */
function moveOf(card) {
  return choicesOf(card)[0].move;
}

function rule() {
  const { least = "0", most = "0", others, then } = one("#pick")?.dataset ?? {};
  return { least: Number(least), most: Number(most), others: others !== undefined, then };
}

export function show() {
  const cards = all("[data-pick]");
  if (facts().moment !== moment) picked = [];
  moment = facts().moment ?? "";
  picked = picked.filter((move) => cards.some((card) => moveOf(card) === move));
  for (const card of cards) card.ariaPressed = String(picked.includes(moveOf(card)));
  const confirm = one("#pick");
  const counter = one("#pick .picked");
  if (!confirm || !counter) return;
  counter.textContent = String(picked.length);
  confirm.ariaDisabled = String(picked.length < rule().least);
}

/** Select or unselect a card. It replaces one of its group, or else one too many the oldest. @param {Thing} card */
export function toggle(card) {
  const move = moveOf(card);
  const rivals = card.dataset.group ? all(`[data-group="${card.dataset.group}"]`).map(moveOf) : [move];
  const others = picked.filter((other) => !rivals.includes(other));
  picked = picked.includes(move) ? others : [...others, move].slice(-rule().most);
  show();
}

/** The moves that the selection stands for; none while it is incomplete. */
export function moves() {
  const { least, most, others, then } = rule();
  const offered = all("[data-pick]").map(moveOf);
  if (picked.length < least) return [];
  if (others) return offered.filter((move) => !picked.includes(move));
  const stopsEarly = picked.length < Math.min(most, offered.length);
  return then && stopsEarly ? [...picked, then] : picked;
}
