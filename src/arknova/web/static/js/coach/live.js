// The coach at the live table: waits for what it is thinking about, and keeps its marks in sight.

import { facts, showTab } from "../table/board.js";
import { refresh } from "../table/connection.js";
import { all, byId, hit, isElsewhere, narrow, one } from "../table/dom.js";
import { showLesson } from "./lessons.js";

const FIRST_PAUSE = 150;
const LONGEST_PAUSE = 1500;
const MARGIN = 6;

const room = byId("room");
let pause = FIRST_PAUSE;
let timer = 0;
let hintsShown = "";
let marksShown = "";

function wait() {
  clearTimeout(timer);
  if (!one("[data-thinking]")) {
    pause = FIRST_PAUSE;
    return;
  }
  timer = setTimeout(() => refresh().then((drawn) => drawn || wait()), pause);
  pause = Math.min(pause * 1.4, LONGEST_PAUSE);
}

/** Scroll `things` between the prompt and the action cards; if not all fit, the first. @param {Element[]} things */
function bringIntoSight(things) {
  const dock = one(".dock.home");
  const head = byId("head");
  const top = (getComputedStyle(head).position === "sticky" ? head.getBoundingClientRect().bottom : 0) + MARGIN;
  const docked = dock && getComputedStyle(dock).position === "fixed" && dock.getClientRects().length > 0;
  const floor = (docked ? dock.getBoundingClientRect().top : innerHeight) - MARGIN;
  const boxes = things.map((thing) => thing.getBoundingClientRect()).filter((box) => box.height);
  if (!boxes.length) return;
  let [from, to] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  if (to - from > floor - top) [from, to] = [boxes[0].top, boxes[0].bottom];
  if (from < top || to > floor) scrollBy(0, from - top - Math.max(0, (floor - top - (to - from)) / 2));
}

/** What the guide suggests or, while it thinks, what is asked about. */
function showMarks() {
  const marked = all("[data-pane] :is(.hinted, .suggested)").filter((thing) => !thing.closest(".dock"));
  const state = [facts().moment, marked.length, byId("head").clientHeight].join();
  if (state === marksShown) return;
  marksShown = state;
  const pane = marked[0]?.closest("[data-pane]")?.getAttribute("data-pane");
  if (pane) showTab(pane);
  bringIntoSight(all(".map.placing"));
  if (marked.length) bringIntoSight(marked);
  else if (!one(".dock .hinted, #prompt .hinted")) bringIntoSight(all("[data-pane] :is(.lit, .map.placing)").filter((thing) => !thing.closest(".dock")));
}

function update() {
  wait();
  showLesson();
  if (one("#guide")) showMarks();
  const hints = one("#hints");
  const shown = hints ? String("thinking" in hints.dataset) : "";
  // After a draw the hint goes on by itself, and must not take the new cards out of sight.
  if (hints && shown !== hintsShown && !("goesOn" in hints.dataset)) showHints(hints);
  hintsShown = shown;
}

/** @param {Element} hints */
function showHints(hints) {
  if (narrow.matches) bringIntoSight([hints]);
  else hints.scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "h" && !isElsewhere(event)) document.getElementById("ask-hint")?.click();
});
document.addEventListener("click", (event) => {
  if (hit(event, "[data-reveal=hints]")) showHints(byId("hints"));
  if (hit(event, "#lesson-read, #lesson-again")) showMarks();
});
room.addEventListener("redrawn", update);
update();
