// Lets changes move briefly to where they belong.

import { all, byId, isShown, make, one } from "./dom.js";

/** @typedef {import("./dom.js").Thing} Thing */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.2, .8, .2, 1)";
const STAGGER_MS = 70;

/** A longer way takes longer. @param {number} distance */
function pace(distance) {
  return { duration: Math.min(320 + distance * 0.8, 800), easing: EASING };
}

/**
 * Run `change`; then things with a `data-key` glide, arrive or leave, and each `data-count` shows its gain.
 * @param {() => void} change
 */
export function animated(change) {
  if (calm.matches || document.hidden) return change();
  const { seat, wave } = byId("table").dataset;
  const things = all("[data-key]");
  const known = new Set(things.map((thing) => thing.dataset.key));
  const boxes = new Map(things.filter(isShown).map((thing) => [thing.dataset.key, thing.getBoundingClientRect()]));
  const cards = all(".card[data-key]").filter(isShown).map((card) => ({ key: card.dataset.key, face: card.innerHTML, laidOut: Boolean(card.closest("#display")) }));
  const counts = new Map(all("[data-count]").map((count) => [count.dataset.count, Number(count.dataset.value)]));
  change();
  // When the screen is passed on, nothing of the last hand may linger.
  if (byId("table").dataset.seat !== seat) return;

  const washed = Number(byId("table").dataset.wave) > Number(wave ?? -1) && showWave();
  const shown = all("[data-key]").filter(isShown).map((thing) => ({ thing, to: thing.getBoundingClientRect() }));
  const deck = boxOf(one("#deck"));
  let dealt = 0;
  for (const { thing, to } of shown) {
    const from = boxes.get(thing.dataset.key);
    if (from) glide(thing, from, to);
    else if (known.has(thing.dataset.key)) continue;
    else if (deck && thing.matches(".card")) glide(thing, deck, to, dealt++ * STAGGER_MS);
    else thing.animate({ opacity: [0, 1], scale: [thing.closest(".map") ? 1.35 : 0.85, 1] }, pace(100));
  }
  const staying = new Set(shown.map(({ thing }) => thing.dataset.key));
  for (const { key, face, laidOut } of cards) {
    const from = boxes.get(key);
    if (from && !staying.has(key)) leave(face, from, destination(key ?? ""), washed && laidOut);
  }
  for (const count of all("[data-count]").filter(isShown)) {
    const gain = Number(count.dataset.value) - (counts.get(count.dataset.count) ?? NaN);
    if (gain) showGain(count, gain);
  }
}

/** @param {Element | null | undefined} element */
function boxOf(element) {
  return element && isShown(element) ? element.getBoundingClientRect() : null;
}

/** A card that has gone out of sight goes to whoever has it now, or to the discard pile. @param {string} key */
function destination(key) {
  const number = key.replace("card-", "");
  const holder = one(`.player:is([data-played~="${number}"], :has(.known [data-card="${number}"]))`);
  const hidden = one(`[data-key="${key}"]`);
  const tab = hidden?.closest("[data-pane]")?.getAttribute("data-pane");
  return boxOf(holder ?? one(tab ? `[data-show-tab="${tab}"]` : "#discard"));
}

/**
 * @param {Thing} thing
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} [delay] Given for a card that is dealt.
 */
function glide(thing, from, to, delay) {
  const [x, y] = [from.x + (from.width - to.width) / 2 - to.x, from.y + (from.height - to.height) / 2 - to.y];
  const distance = Math.hypot(x, y);
  if (distance <= 3 || thing.closest(".map")) return;
  const path = { translate: [`${x}px ${y}px`, "0 0"], zIndex: [4, 4] };
  if (delay !== undefined) thing.animate({ ...path, scale: [0.2, 1], opacity: [0, 1, 1] }, { ...pace(distance), delay, fill: "backwards" });
  else if (thing.closest(".course")) thing.animate(path, { duration: 700, easing: "ease-in-out" });
  else thing.animate(path, pace(distance));
}

/**
 * @param {string} face
 * @param {DOMRect} from
 * @param {DOMRect | null} to
 * @param {boolean} washed
 */
function leave(face, from, to, washed) {
  const card = make("div", "card leaving");
  card.innerHTML = face;
  card.inert = true;
  Object.assign(card.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  byId("room").append(card);
  const [x, y] = to ? [to.x + (to.width - from.width) / 2 - from.x, to.y + (to.height - from.height) / 2 - from.y] : [0, 0];
  const path = { translate: ["0 0", `${x}px ${y}px`], scale: [1, 0.25], opacity: [1, 1, 0], rotate: ["0deg", washed ? "-40deg" : "0deg"] };
  card.animate(path, { ...pace(Math.hypot(x, y)), delay: washed ? 700 : 0 }).onfinish = () => card.remove();
}

/** A wave rolls over the display, from the deck's end to the first folder. */
function showWave() {
  const box = boxOf(one("#display .folders"));
  if (!box) return false;
  const water = make("div", "flood");
  Object.assign(water.style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` });
  byId("room").append(water);
  const roll = { backgroundPositionX: ["200%", "-100%"], opacity: [0, 1, 1, 1, 0] };
  water.animate(roll, { duration: 1200, easing: "ease-in" }).onfinish = () => water.remove();
  return true;
}

/**
 * @param {Element} count
 * @param {number} gain
 */
function showGain(count, gain) {
  const { left, top, width } = count.getBoundingClientRect();
  const bubble = make("span", gain > 0 ? "gain" : "gain loss", gain > 0 ? `+${gain}` : `−${-gain}`);
  bubble.ariaHidden = "true";
  bubble.style.left = `${left + width / 2}px`;
  bubble.style.top = `${top}px`;
  document.body.append(bubble);
  const rise = { translate: ["-50% -30%", "-50% -110%", "-50% -130%"], opacity: [0, 1, 1, 1, 0] };
  bubble.animate(rise, { duration: 1500, easing: "ease-out" }).onfinish = () => bubble.remove();
}
