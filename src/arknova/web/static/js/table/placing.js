// A building follows the pointer as a ghost and snaps to the places that the server allows.

import { facts } from "./board.js";
import * as connection from "./connection.js";
import { all, byId, hit, isElsewhere, one, text } from "./dom.js";

/**
 * @typedef {object} Place
 * @property {string} move
 * @property {number} turn Which of the shape's turnings it is.
 * @property {string} pivot The cell that the ghost is held by.
 * @property {number} price
 * @property {number} rock
 * @property {number} water
 * @property {boolean} [final]
 *
 * @typedef {object} Plan
 * @property {Record<string, [number, number]>} centres
 * @property {string[]} outlines One for each turning, around the pivot.
 * @property {[number, number][][]} shapes For each turning, its cells' centres around the pivot.
 * @property {Place[]} places
 */

// The pointer rests this long on a refused place before the server is asked why.
const PAUSE_MS = 200;

/** @type {Plan | null} */
let plan = null;
/** @type {Place | undefined} */
let place;
let cell = "";
let turn = 0;
let moment = "";
let lastWheel = 0;
let asking = 0;
/** @type {(move: string) => void} */
let play = () => {};

/** @param {Place} each */
const cellsOf = (each) => each.move.split(" ").slice(1);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best), items[0]);
}

/**
 * @param {string} name
 * @param {[number, number]} point
 */
function distance(name, [x, y]) {
  const [cx, cy] = plan?.centres[name] ?? [0, 0];
  return Math.hypot(cx - x, cy - y);
}

function candidates() {
  return plan?.places.filter((each) => cellsOf(each).includes(cell)) ?? [];
}

/** Of the legal places on the cell, prefer the turning that the person chose, then the nearest. */
function snap() {
  if (!plan || !cell) return;
  const { centres, outlines } = plan;
  const turnsAway = (/** @type {Place} */ each) => (each.turn - turn + outlines.length) % outlines.length;
  place = least(candidates(), (each) => turnsAway(each) * 1000 + distance(each.pivot, centres[cell]));
  draw();
}

/** Go to the next legal place on this cell that is turned differently. @param {number} step */
function rotate(step) {
  if (!plan) return;
  const count = plan.outlines.length;
  const possible = new Set(candidates().map((each) => each.turn));
  turn = place?.turn ?? turn;
  do turn = (turn + step + count) % count;
  while (possible.size && !possible.has(turn));
  if (!cell) cell = plan.places[0].pivot;
  snap();
}

/** Say why the ghost cannot stand where it is. */
function explain() {
  clearTimeout(asking);
  const note = byId("refusal");
  note.textContent = "";
  const map = one(".map.placing");
  if (!plan || !map || !cell || place) return;
  const [x, y] = plan.centres[cell];
  const names = Object.keys(plan.centres);
  const cells = plan.shapes[turn].map(([dx, dy]) => names.find((name) => distance(name, [x + dx, y + dy]) < 5));
  const timer = (asking = setTimeout(async () => {
    const reason = cells.includes(undefined) ? text("off_map") : await connection.read("why-not-here", { cells: cells.join(" ") });
    if (timer !== asking || place || !plan) return;
    // It stands in the half of the map where the ghost is not.
    const box = map.getBoundingClientRect();
    const below = (one("#ghost")?.getBoundingClientRect().top ?? 0) < box.top + box.height / 3;
    Object.assign(note.style, { left: `${box.left + box.width / 2}px`, top: `${box.top + box.height * (below ? 0.75 : 0.1)}px` });
    note.textContent = reason;
  }, PAUSE_MS));
}

function draw() {
  explain();
  const ghost = one("#ghost");
  if (!plan || !ghost) return;
  const [x, y] = plan.centres[place?.pivot ?? cell] ?? [0, 0];
  ghost.setAttribute("d", cell ? plan.outlines[place?.turn ?? turn] : "");
  ghost.setAttribute("transform", `translate(${x} ${y})`);
  ghost.classList.toggle("refused", !place);
  const cells = place ? cellsOf(place) : [];
  ghost.dataset.move = place?.move ?? "";

  const covered = all(".map.placing [data-cell]").filter((bonus) => cells.includes(bonus.dataset.cell ?? ""));
  const gains = all("#site [data-cell]").filter((gain) => {
    gain.toggleAttribute("hidden", !cells.includes(gain.dataset.cell ?? ""));
    return !gain.hasAttribute("hidden");
  });
  for (const bonus of all(".map.placing [data-cell]")) bonus.classList.toggle("covering", covered.includes(bonus));
  let row = place?.rock && place.water ? -11 : 0;
  for (const terrain of /** @type {const} */ (["rock", "water"])) {
    const touched = place?.[terrain] ?? 0;
    const note = one(`#ghost-notes [data-terrain="${terrain}"]`);
    byId(`site-${terrain}`).textContent = String(touched);
    note?.setAttribute("display", touched ? "inline" : "none");
    note?.setAttribute("transform", `translate(${x} ${y + row})`);
    note?.lastElementChild?.replaceChildren(String(touched));
    row = -row;
  }
  if (place) byId("site-price").textContent = String(place.price);
  byId("site-final").hidden = !place?.final;
  byId("build-here").ariaDisabled = String(!place);
  if (document.activeElement?.matches(".map.placing:focus-visible")) {
    const names = [...gains, ...all("#site .touches")].map((each) => `${each.ariaLabel} ${each.textContent}`);
    byId("spoken").textContent = place ? [cells.join(" "), ...names].join(", ") : `${cell}: –`;
  }
}

/** @param {MouseEvent} event */
function cellAt(event) {
  const map = hit(event, ".map.placing");
  if (!plan || !(map instanceof SVGSVGElement)) return "";
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM()?.inverse());
  return least(Object.keys(plan.centres), (name) => distance(name, [x, y]));
}

/** @param {string} key */
function step(key) {
  if (!plan) return;
  if (!cell) {
    cell = plan.places[0].pivot;
    return snap();
  }
  const column = String.fromCharCode(cell.charCodeAt(0) + Number(key === "ArrowRight") - Number(key === "ArrowLeft"));
  const row = Number(cell[1]) + Number(key === "ArrowDown") - Number(key === "ArrowUp");
  const centres = plan.centres;
  cell = [`${column}${row}`, `${column}${row - 1}`].find((name) => name in centres) ?? cell;
  snap();
}

function build() {
  if (place) play(place.move);
}

/** Read the places of a new drawing. */
export function show() {
  const data = one(".map.placing")?.dataset.plan;
  plan = data ? JSON.parse(data) : null;
  if (facts().moment !== moment) [cell, turn, place] = ["", 0, undefined];
  moment = facts().moment ?? "";
  if (cell) snap();
  else draw();
}

/** @param {(move: string) => void} send */
export function start(send) {
  play = send;
  let touching = false;
  document.addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"));
  document.addEventListener("pointermove", (event) => {
    const now = event.pointerType === "mouse" && cellAt(event);
    if (now === "" && !place && cell) {
      cell = "";
      draw();
    }
    if (!now || now === cell) return;
    cell = now;
    snap();
  });
  document.addEventListener("click", (event) => {
    if (hit(event, "#rotate")) return rotate(1);
    if (hit(event, "#build-here")) return build();
    const now = cellAt(event);
    if (!now) return;
    const previewed = now === cell;
    cell = now;
    if (!previewed) snap();
    if (previewed || !touching) build();
  });
  document.addEventListener("contextmenu", (event) => {
    if (!hit(event, ".map.placing")) return;
    event.preventDefault();
    rotate(1);
  });
  byId("room").addEventListener("wheel", (event) => {
    if (!hit(event, ".map.placing") || event.ctrlKey || plan?.outlines.length === 1) return;
    event.preventDefault();
    // A touchpad sends dozens of small events for one stroke.
    if (event.timeStamp - lastWheel < 140) return;
    lastWheel = event.timeStamp;
    rotate(event.deltaY < 0 ? -1 : 1);
  }, { passive: false });
  document.addEventListener("keydown", (event) => {
    if (!plan || isElsewhere(event)) return;
    const onMap = hit(event, ".map.placing");
    if (event.key.toLowerCase() === "r") rotate(event.shiftKey ? -1 : 1);
    else if (onMap && event.key.startsWith("Arrow")) step(event.key);
    else if (onMap && (event.key === "Enter" || event.key === " ")) build();
    else return;
    event.preventDefault();
  });
}
