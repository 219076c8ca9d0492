// The private notes of the seat that the table shows. They are saved as they are typed.

import { Refusal, request } from "./requests.js";

/** @typedef {{seat: number, text: string, revision: number}} Note */

const PAUSE_MS = 800;
const RETRY_MS = 5000;
const panel = /** @type {HTMLElement} */ (document.getElementById("notes"));
const field = /** @type {HTMLTextAreaElement} */ (panel.querySelector("textarea"));
const status = /** @type {HTMLElement} */ (panel.querySelector("[role=status]"));
const path = `/tables/${panel.dataset.ofTable}/notes`;

/** @type {Map<number, Note>} What the server has, by seat. */
const stored = new Map();
/** @type {Map<number, string>} What it has yet to get. */
const typed = new Map();
let seat = NaN;
let timer = 0;
let saving = false;

function show() {
  const text = typed.get(seat) ?? stored.get(seat)?.text;
  field.disabled = text === undefined;
  if (field.value !== (text ?? "")) field.value = text ?? "";
}

async function load() {
  if (Number.isNaN(seat) || typed.has(seat)) return;
  /** @type {Note | null} */
  const note = await request(`${path}?seat=${seat}`).catch(() => null);
  if (note && !typed.has(note.seat) && note.revision >= (stored.get(note.seat)?.revision ?? 0)) stored.set(note.seat, note);
  show();
}

/** @param {number} of @param {string} text */
async function store(of, text) {
  try {
    stored.set(of, await request(path, { seat: of, text, revision: stored.get(of)?.revision }, { keepalive: true }));
    if (typed.get(of) === text) typed.delete(of);
    return "saved";
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
  }
  // Another device has written meanwhile. Keep its lines, and add those that are new here.
  /** @type {Note} */
  const theirs = await request(`${path}?seat=${of}`);
  const lines = theirs.text.split("\n");
  const added = (typed.get(of) ?? text).split("\n").filter((line) => !lines.includes(line));
  stored.set(of, theirs);
  typed.set(of, [...lines, ...added].join("\n"));
  show();
  return "merged";
}

async function save() {
  clearTimeout(timer);
  if (saving) return;
  saving = true;
  let pause = PAUSE_MS;
  try {
    for (const [of, text] of [...typed]) status.textContent = panel.dataset[await store(of, text)] ?? "";
  } catch (error) {
    status.textContent = error instanceof Refusal ? error.message : (panel.dataset.failed ?? "");
    pause = RETRY_MS;
  }
  saving = false;
  if (typed.size) timer = setTimeout(save, pause);
}

/** At a shared screen the seat changes, and behind the curtain there is none. */
function followSeat() {
  const shown = Number(document.getElementById("table")?.dataset.seat);
  if (Object.is(shown, seat)) return;
  seat = shown;
  status.textContent = "";
  show();
  load();
}

field.addEventListener("input", () => {
  typed.set(seat, field.value);
  status.textContent = "";
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});
field.addEventListener("blur", save);
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", () => (document.hidden ? save() : load()));
document.addEventListener("arknova:talk", () => stored.has(seat) || load());
document.getElementById("room")?.addEventListener("redrawn", followSeat);
followSeat();
