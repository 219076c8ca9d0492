// The lobby shows each guest as they arrive, and the server sends it on once the table is full.

import { watchTable } from "../updates.js";

const { table = "", version } = /** @type {HTMLElement} */ (document.querySelector("[data-table]")).dataset;
let leaving = false;

function reload() {
  if (!leaving) location.reload();
  leaving = true;
}

// Leaving or cancelling changes the table too, and a reload would overtake the form's answer.
addEventListener("submit", (event) => (leaving ||= !event.defaultPrevented));
addEventListener("pageshow", () => (leaving = false));
watchTable(table, {
  version: (now) => now !== Number(version) && reload(),
  talk: () => document.dispatchEvent(new Event("arknova:talk")),
  gone: reload,
});
