// Tells the server while somebody is looking at this table, so that they get no alert about it.

import { request } from "./requests.js";

const EVERY_MS = 10_000;
const AWAY_MS = 120_000;
const table = document.getElementById("room")?.dataset.table;
let lastTouched = Date.now();
let lastReported = 0;

function report() {
  // A screen that is left on must not keep alerts from the phone in somebody's pocket.
  if (document.hidden || Date.now() - lastTouched > AWAY_MS) return;
  lastReported = Date.now();
  request(`/tables/${table}/looking`, {}).catch(() => {});
  closeAlerts().catch(() => {});
}

async function closeAlerts() {
  const registration = await navigator.serviceWorker?.getRegistration("/");
  for (const alert of (await registration?.getNotifications({ tag: table })) ?? []) alert.close();
}

function touch() {
  lastTouched = Date.now();
  if (lastTouched - lastReported > EVERY_MS) report();
}

for (const name of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
  document.addEventListener(name, touch, { passive: true });
}
setInterval(report, EVERY_MS);
report();
