// Stepping through a replay with buttons, keys and the slider. The address follows.

import { redraw } from "../table/board.js";
import { all, byId, hit, text } from "../table/dom.js";

/** @typedef {() => string | null} Way Finds its address once the steps before it are drawn. */

// A key that is held down must not go on stepping after it is let go.
const MOST_WAITING = 4;
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "on",
  "Shift ArrowLeft": "turn-back",
  "Shift ArrowRight": "turn-on",
  Home: "first",
  End: "last",
};

const slider = /** @type {HTMLInputElement} */ (byId("replay-slider"));
/** @type {Way[]} */
let waiting = [];
let walking = false;

function here() {
  return byId("replay-bar").dataset.here ?? "";
}

/** Stepping through someone's moves shows their zoo. */
function followMover() {
  const { mover } = byId("replay-bar").dataset;
  if (!mover) return;
  byId("room").dataset.zoo = mover;
  for (const seat of all(".player-name")) seat.ariaPressed = String(seat.dataset.showZoo === mover);
}

/** @param {string} address */
async function show(address) {
  let answer;
  try {
    answer = await fetch(address.replace("?", "/board?"), { cache: "no-store" });
    if (answer.ok) redraw(await answer.text());
  } catch {
    waiting = [];
    byId("complaint").textContent = text("failed");
    return;
  }
  byId("complaint").textContent = "";
  // The page itself says best what is wrong.
  if (!answer.ok) location.assign(address);
}

/** @param {Way} way */
async function go(way) {
  if (waiting.length < MOST_WAITING) waiting.push(way);
  if (walking) return;
  walking = true;
  for (let next; (next = waiting.shift()); ) {
    const address = next();
    if (address) await show(address);
  }
  walking = false;
  slider.value = slider.defaultValue;
  history.replaceState(null, "", here());
  byId("spoken").textContent = byId("question").textContent;
}

/** @param {string} id */
function press(id) {
  go(() => byId(id).getAttribute("href"));
}

slider.addEventListener("input", () => {
  const { value } = slider;
  waiting = [];
  go(() => {
    const address = new URL(here(), location.href);
    address.searchParams.delete("mark");
    address.searchParams.set("step", "0");
    address.searchParams.set(slider.dataset.slides ?? "", value);
    return address.pathname + address.search;
  });
});

document.addEventListener("click", (event) => {
  const link = hit(event, "a[data-replay]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const address = link.getAttribute("href");
  if (link.id) press(link.id);
  else go(() => address);
});

document.addEventListener("keydown", (event) => {
  const name = KEYS[(event.shiftKey ? "Shift " : "") + event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || hit(event, "input:not(#replay-slider), textarea, dialog")) return;
  event.preventDefault();
  press(`go-${name}`);
});

byId("room").addEventListener("redrawn", followMover);
followMover();
byId("room").dataset.ready = "";
