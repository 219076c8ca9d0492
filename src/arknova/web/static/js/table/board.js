// The table as something to look at: tabs, others' zoos, explanations, redrawing.
// The live game and the replay both build on this.

import { all, byId, hit, isShown, narrow, one } from "./dom.js";
import * as loupe from "./loupe.js";
import { morph } from "./morph.js";
import { animated } from "./motion.js";
import "./log.js";
import "./settings.js";

/** @typedef {import("./dom.js").Thing} Thing */

const room = byId("room");
/** @type {Map<string, number>} */
const scrolled = new Map();
let moment = "";

/** The facts about the table that the server puts on its root. */
export function facts() {
  return byId("table").dataset;
}

function markChosen() {
  for (const tab of all("[data-show-tab]")) tab.ariaPressed = String(tab.dataset.showTab === room.dataset.tab);
  for (const seat of all(".player-name")) seat.ariaPressed = String(seat.dataset.showZoo === room.dataset.zoo);
}

/** @param {string} name */
export function showTab(name) {
  if (name === room.dataset.tab) return;
  scrolled.set(room.dataset.tab ?? "", scrollY);
  room.dataset.tab = name;
  if (narrow.matches) scrollTo(0, (name !== "log" && scrolled.get(name)) || 0);
  markChosen();
}

/** @param {string} seat */
function showZoo(seat) {
  room.dataset.zoo = seat;
  markChosen();
  if (one(`#rival-${seat}[data-keep]`)) room.dispatchEvent(new Event("outdated"));
}

/** Open the tab that holds `thing`, and scroll it into sight. @param {Thing} thing */
export function reveal(thing) {
  const pane = /** @type {Thing | null} */ (thing.closest("[data-pane]"));
  if (pane?.dataset.pane) showTab(pane.dataset.pane);
  thing.scrollIntoView({ block: "nearest" });
}

/** Bring up what a new decision is about. Whatever the person opens afterwards stays open. */
function follow() {
  const { moment: now = "", tab, home = "0" } = facts();
  if (now === moment) return;
  moment = now;
  if (!tab) return;
  showZoo(home);
  if (tab !== "same") showTab(tab);
  const lit = all("[data-pane] .lit, .map.placing").filter(isShown);
  const top = byId("prompt").getBoundingClientRect().bottom;
  const dock = one(".dock.home")?.getBoundingClientRect();
  const floor = narrow.matches && dock && dock.top > top ? dock.top : innerHeight;
  const inSight = lit.some((thing) => {
    const box = thing.getBoundingClientRect();
    return box.top + box.height / 4 >= top && box.bottom - box.height / 4 <= floor;
  });
  if (!inSight) lit[0]?.scrollIntoView({ block: "center" });
}

// On a phone the action cards lie over the page's end, which keeps that much room for them.
const dockWatch = new ResizeObserver(([{ target }]) => {
  room.style.setProperty("--dock-height", `${target.getBoundingClientRect().height}px`);
});

function watchDock() {
  dockWatch.disconnect();
  for (const dock of all(".dock.home")) dockWatch.observe(dock);
}

/** Show the table's next drawing. @param {string} html */
export function redraw(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const next = parsed.content.getElementById("table");
  if (!next) throw new Error("the answer holds no table");
  room.dispatchEvent(new CustomEvent("drawing", { detail: next }));
  animated(() => morph(byId("table"), next));
  follow();
  watchDock();
  markChosen();
  loupe.refresh();
  room.dispatchEvent(new Event("redrawn"));
}

document.addEventListener("click", (event) => {
  if (event.defaultPrevented || hit(event, "#loupe, [data-choices], .map.placing")) return;
  const tab = hit(event, "[data-show-tab]")?.dataset.showTab;
  const zoo = hit(event, "[data-card]") ? undefined : hit(event, "[data-show-zoo]")?.dataset.showZoo;
  const thing = hit(event, "[data-card]") ?? hit(event, "[data-why]") ?? hit(event, loupe.EXPLAINED);
  if (zoo) showZoo(zoo === room.dataset.zoo && !narrow.matches ? (facts().home ?? zoo) : zoo);
  if (tab || zoo) showTab(tab ?? "zoo");
  if (tab || zoo || !thing || loupe.isPinnedOn(thing) || hit(event, '[data-do]:not([aria-disabled="true"]), a, #rotate, #plan, #sort-hand, [data-ghost]')) loupe.close();
  else loupe.open(thing, true);
});

// Things drawn in SVG are no buttons, so they get a button's keys here.
document.addEventListener("keydown", (event) => {
  const thing = hit(event, 'svg [role="button"]');
  if (!thing || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  thing.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
});

markChosen();
follow();
watchDock();
