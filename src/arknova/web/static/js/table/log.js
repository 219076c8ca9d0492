// Keeps the log's newest turn, which is at its top, in sight, or says that there is more.

import { byId, hit, one } from "./dom.js";

const AT_TOP = 24;

const room = byId("room");
const turns = () => one("#log .turns");
const newest = () => one("#log .turn")?.dataset.drawn;
let seen = newest();

function showNewest() {
  turns()?.scrollTo(0, 0);
  room.removeAttribute("data-log-behind");
}

room.addEventListener("redrawn", () => {
  if (newest() === seen) return;
  seen = newest();
  if ((turns()?.scrollTop ?? 0) > AT_TOP) room.setAttribute("data-log-behind", "");
  else showNewest();
});
// Whoever plays on has finished reading.
room.addEventListener("answered", showNewest);
document.addEventListener("click", (event) => hit(event, "#log-news") && showNewest());
document.addEventListener("scroll", ({ target }) => {
  if (target === turns() && (turns()?.scrollTop ?? 0) <= AT_TOP) room.removeAttribute("data-log-behind");
}, true);
