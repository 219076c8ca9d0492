// The coach at the live table: waits for what it is thinking about, and turns the guide's pages.

import { byId, isElsewhere, one } from "../table/dom.js";
import { refresh } from "../table/line.js";
import { showLesson } from "./lessons.js";

const FIRST_PAUSE = 150;
const LONGEST_PAUSE = 1500;

let pause = FIRST_PAUSE;
let timer = 0;
let hintsShown = "";

function wait() {
  clearTimeout(timer);
  if (!one("[data-thinking]")) {
    pause = FIRST_PAUSE;
    return;
  }
  timer = setTimeout(() => refresh().then((drawn) => drawn || wait()), pause);
  pause = Math.min(pause * 1.4, LONGEST_PAUSE);
}

function update() {
  wait();
  showLesson();
  const hints = one("#hints");
  const shown = hints ? String("thinking" in hints.dataset) : "";
  if (shown !== hintsShown) hints?.scrollIntoView({ block: "nearest" });
  hintsShown = shown;
}

document.addEventListener("keydown", (event) => {
  if (event.key === "h" && !isElsewhere(event)) document.getElementById("ask-hint")?.click();
});
byId("room").addEventListener("redrawn", update);
update();
