// The table's messages: showing them, sending one, and counting those not yet read.

import { Refusal, request } from "./requests.js";

/** @typedef {{number: number, seat: number, name: string, text: string, sent: number}} Message */

const panel = /** @type {HTMLElement} */ (document.getElementById("messages"));
const list = /** @type {HTMLElement} */ (panel.querySelector(".conversation"));
const trouble = /** @type {HTMLElement} */ (panel.querySelector(".trouble"));
const form = /** @type {HTMLFormElement} */ (panel.querySelector("form"));
const field = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
const path = `/tables/${panel.dataset.ofTable}/messages`;
const mine = (panel.dataset.seats ?? "").split(" ").map(Number);

/** @type {Message[]} */
const messages = [];
let read = 0;
let sending = false;

/** @param {number} seconds */
function moment(seconds) {
  const date = new Date(seconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  const language = document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang;
  return date.toLocaleString(language, { hour: "2-digit", minute: "2-digit", ...(!today && { day: "numeric", month: "short" }) });
}

/** @param {string} tag @param {string} text */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text, dir: "auto" });
}

/** @param {Message} message */
function drawn(message) {
  const item = document.createElement("div");
  item.className = `message from-${message.seat}${mine.includes(message.seat) ? " own" : ""}`;
  item.append(element("b", message.name), element("time", moment(message.sent)), element("p", message.text));
  return item;
}

function scrollToEnd() {
  list.scrollTop = list.scrollHeight;
}

function markUnread() {
  const last = messages.at(-1)?.number ?? 0;
  if (last > read && !document.hidden && list.offsetParent !== null) {
    read = last;
    request(`${path}/read`, { number: last }).catch(() => {});
  }
  const unread = messages.filter(({ number, seat }) => number > read && !mine.includes(seat)).length;
  document.documentElement.toggleAttribute("data-unread", unread > 0);
  const badge = document.querySelector("#talk .unread");
  badge?.toggleAttribute("hidden", unread === 0);
  badge?.firstElementChild?.replaceChildren(String(unread));
}

async function refresh() {
  const answer = await request(`${path}?after=${messages.at(-1)?.number ?? 0}`).catch(() => null);
  if (!answer) return;
  // Two requests may be under way at once, and bring the same messages.
  const last = messages.at(-1)?.number ?? 0;
  const fresh = /** @type {Message[]} */ (answer.messages).filter(({ number }) => number > last);
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  messages.push(...fresh);
  list.append(...fresh.map(drawn));
  read = Math.max(read, answer.read);
  if (atEnd) scrollToEnd();
  markUnread();
}

function keepDraft() {
  sessionStorage.setItem(path, field.value);
}

async function send() {
  const text = field.value;
  if (sending || !text.trim()) return;
  const shown = Number(document.getElementById("table")?.dataset.seat);
  sending = true;
  try {
    await request(path, { text, seat: mine.includes(shown) ? shown : null });
    // Keep what has been typed since.
    field.value = field.value.startsWith(text) ? field.value.slice(text.length) : field.value;
    trouble.textContent = "";
    keepDraft();
  } catch (error) {
    trouble.textContent = error instanceof Refusal ? error.message : (panel.dataset.failed ?? "");
  }
  sending = false;
  await refresh();
  scrollToEnd();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  send();
});
field.addEventListener("input", keepDraft);
field.value = sessionStorage.getItem(path) ?? "";
// The form comes disabled, since what is typed or sent before this script has loaded would be lost.
for (const control of form.elements) control.removeAttribute("disabled");

// The list changes its size when its tab is opened.
new ResizeObserver(() => {
  scrollToEnd();
  markUnread();
}).observe(list);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
document.addEventListener("arknova:talk", refresh);
refresh();
