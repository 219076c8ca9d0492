// Lets changes move briefly to where they belong.

import { all, isShown, make } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = { duration: 380, easing: "cubic-bezier(.2, .8, .2, 1)" };

/**
 * Run `change`; then things with a `data-key` glide or appear, and each `data-count` shows its gain.
 * @param {() => void} change
 */
export function animated(change) {
  if (calm.matches || document.hidden) return change();
  const things = all("[data-key]");
  const known = new Set(things.map((thing) => thing.dataset.key));
  const boxes = new Map(things.filter(isShown).map((thing) => [thing.dataset.key, thing.getBoundingClientRect()]));
  const counts = new Map(all("[data-count]").map((count) => [count.dataset.count, Number(count.dataset.value)]));
  change();

  const moved = all("[data-key]").filter(isShown).map((thing) => ({ thing, to: thing.getBoundingClientRect() }));
  for (const { thing, to } of moved) {
    const from = boxes.get(thing.dataset.key);
    if (!known.has(thing.dataset.key)) {
      thing.animate({ opacity: [0, 1], scale: [0.85, 1] }, GLIDE);
    } else if (from && Math.hypot(from.x - to.x, from.y - to.y) > 3 && !thing.closest(".map")) {
      thing.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"], zIndex: [4, 4] }, GLIDE);
    }
  }
  for (const count of all("[data-count]").filter(isShown)) {
    const gain = Number(count.dataset.value) - (counts.get(count.dataset.count) ?? NaN);
    if (gain) showGain(count, gain);
  }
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
