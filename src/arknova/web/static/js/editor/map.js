// The cells of the board's map, by tap and by keyboard.

import { edit, hit } from "./board.js";

const CELL = "#zoo-map [data-edit]";
/** How far away each arrow key looks for the next cell. @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [0, -52], ArrowDown: [0, 52], ArrowLeft: [-45, -26], ArrowRight: [45, 26] };

document.addEventListener("click", (event) => {
  const change = hit(event, CELL)?.dataset.edit;
  if (change) edit(change);
});

document.addEventListener("keydown", (event) => {
  const cell = hit(event, CELL);
  const step = STEPS[event.key];
  if (!cell || !(step || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!step) return void edit(cell.dataset.edit ?? "");
  const x = Number(cell.dataset.x) + step[0];
  for (const y of step[0] ? [step[1], -step[1]] : [step[1]]) {
    const next = document.querySelector(`${CELL}[data-x="${x}"][data-y="${Number(cell.dataset.y) + y}"]`);
    if (next instanceof SVGElement) return next.focus();
  }
});
