// The switches that turn push notifications on and off for this device.

import { Refusal, request } from "./requests.js";

/** @typedef {"off" | "on" | "denied" | "insecure" | "install" | "unsupported" | "failed" | "refused"} State */

const DISMISSED = "arknova-alerts-offer-dismissed";

/** @type {State} */
let state = "off";
let busy = false;

/** @param {State} now @param {string} [reason] */
function show(now, reason = "") {
  state = now;
  for (const each of document.querySelectorAll("[data-alerts-switch]")) {
    each.setAttribute("data-state", state);
    if (each.matches("button")) each.setAttribute("aria-pressed", String(state === "on"));
    each.querySelector('span[data-when="refused"]')?.replaceChildren(reason);
  }
}

/** @returns {State | null} Why this browser cannot get alerts, if it cannot. */
function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Safari on iPhones and iPads has `standalone`. It offers push to installed sites alone.
  if (!("PushManager" in window && "serviceWorker" in navigator)) return "standalone" in navigator ? "install" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

async function presentSubscription() {
  const registration = await navigator.serviceWorker.getRegistration("/");
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** @param {string} text */
function decoded(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
}

async function subscribe() {
  const key = decoded((await request("/alerts/key")).key);
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  // A server with a new data folder signs with a new key.
  if (oldKey && String(new Uint8Array(oldKey)) !== String(key)) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  try {
    await request("/alerts/on", subscription.toJSON());
  } catch (error) {
    if (error instanceof Refusal && error.status === 422) await subscription.unsubscribe();
    throw error;
  }
}

async function switchOn() {
  if (obstacle()) return;
  if ((await Notification.requestPermission()) !== "granted") return show(obstacle() ?? "off");
  await subscribe();
  show("on");
}

async function switchOff() {
  const subscription = await presentSubscription();
  if (subscription) {
    await request("/alerts/off", { endpoint: subscription.endpoint });
    await subscription.unsubscribe();
  }
  show("off");
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof Refusal) show("refused", error.message);
  else show("failed");
}

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-alerts]");
  if (!(button instanceof HTMLElement) || busy) return;
  const wish = button.dataset.alerts;
  busy = true;
  // An offer is hidden once alerts are on, but not before it has said so.
  button.closest("[data-alerts-switch]")?.setAttribute("data-used", "");
  await (wish === "off" || (wish === "toggle" && state === "on") ? switchOff() : switchOn()).catch(showFailure);
  busy = false;
  const explanation = document.getElementById(button.dataset.explainedIn ?? "");
  if (state !== "on" && state !== "off" && explanation instanceof HTMLDialogElement) explanation.showModal();
});

function hideDismissedOffer() {
  if (localStorage.getItem(DISMISSED)) document.querySelector(".alerts-switch.offer")?.remove();
}

document.querySelector("[data-dismisses-offer]")?.addEventListener("click", () => {
  localStorage.setItem(DISMISSED, "yes");
  hideDismissedOffer();
});

async function start() {
  hideDismissedOffer();
  const subscribed = !obstacle() && Notification.permission === "granted" && (await presentSubscription());
  show(obstacle() ?? (subscribed ? "on" : "off"));
  // Tell the server again: the language, the person at this browser or the address may have changed.
  if (subscribed) await subscribe();
}

start().catch(showFailure);
