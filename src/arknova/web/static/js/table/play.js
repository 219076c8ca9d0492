// The live table: turns clicks and keys into moves.

import * as attention from "./attention.js";
import { facts, reveal } from "./board.js";
import { all, byId, choicesOf, hit, isElsewhere, isShown, one } from "./dom.js";
import * as connection from "./connection.js";
import * as loupe from "./loupe.js";
import * as picking from "./picking.js";
import * as placing from "./placing.js";
import * as planning from "./planning.js";
import "./sorting.js";
import { settings } from "./settings.js";

/** @typedef {import("./dom.js").Thing} Thing */

const room = byId("room");
let pointer = "keyboard";
let wentBack = false;
let hurried = "";
let focusedAt = facts().moment;

/** @param {string[]} moves */
function play(moves) {
  loupe.close();
  wentBack = false;
  if (moves.length) connection.send("moves", { moves });
}

/** @param {Thing} thing */
async function choose(thing) {
  const choices = choicesOf(thing);
  const inMenu = thing.closest("#loupe") !== null;
  if (thing.matches("[data-pick]")) return picking.toggle(thing);
  if (thing.closest("#palette[data-keep]")) {
    // Another building instead of the one being placed.
    if (await connection.send("undo")) play([choices[0].move]);
    return;
  }
  // A finger cannot hover, so a card is shown in full before it is chosen.
  const unread = pointer === "touch" && "card" in thing.dataset && !thing.closest(".stage");
  const asked = choices.filter((choice) => !choice.aside);
  const asks = asked.length !== 1 || thing.matches(".offered") || unread || "ask" in thing.dataset;
  // A second click on the thing takes its first move, if no harm can come of that.
  const again = loupe.isPinnedOn(thing) && !thing.matches(".offered") && !choices[0].aside && !choices[0].final;
  const { first, move } = choices[0];
  if (inMenu || !asks || again) play(first ? [first, move] : [move]);
  else loupe.open(thing, true);
}

/** @type {Record<string, (button: Thing) => unknown>} */
const COMMANDS = {
  pick: () => play(picking.moves()),
  "usual-order": () => ((wentBack = false), connection.send("usual-order")),
  undo: async () => {
    wentBack = true;
    // Pressed while the step before is under way, it still counts.
    await connection.settled();
    if (byId("undo").ariaDisabled === "true") return;
    // Its buildings are those of a later step, so the next drawing must not keep it.
    one("#palette")?.removeAttribute("id");
    connection.send("undo");
  },
  send: ({ dataset }) => connection.send(dataset.path ?? ""),
  "take-back": () => ((wentBack = true), connection.send("take-back")),
  resign: () => connection.send("resign"),
  "to-bot": ({ dataset }) => connection.send("to-bot", { of: Number(dataset.of) }),
  "from-bot": ({ dataset }) => connection.send("from-bot", { of: Number(dataset.of) }),
  pace: ({ dataset }) => connection.send("pace", { pace: dataset.pace }),
  "lift-curtain": ({ dataset }) => connection.lookAs(dataset.of ?? ""),
  "whole-log": () => connection.refresh({ withWholeLog: true }),
  "on-the-side": ({ dataset, ariaPressed }) => offerOnTheSide(ariaPressed === "true" ? undefined : dataset.verb),
  "discard-pile": async () => {
    byId("pile-cards").innerHTML = await connection.read("discard-pile");
    /** @type {HTMLDialogElement} */ (byId("discard-pile")).showModal();
  },
};

/** Light the cards that have a move with this verb, and let a click on one ask. @param {string} [verb] */
function offerOnTheSide(verb) {
  for (const button of all("[data-verb]")) button.ariaPressed = String(button.dataset.verb === verb);
  for (const card of all(".card[data-choices]")) {
    card.classList.toggle("offered", choicesOf(card).some(({ move }) => move.startsWith(`${verb} `)));
  }
  const first = one(".offered");
  if (first) reveal(first);
  if (pointer === "keyboard") first?.focus();
}

/** Take the steps that the person has asked not to be asked about. */
function hurry() {
  const { version = "", onlyEnd } = facts();
  if (wentBack || room.ariaBusy || hurried === version) return;
  hurried = version;
  if (onlyEnd !== undefined && !settings.confirmEnd) play(["end-turn"]);
  else if (!settings.askOrder && one('[data-do="usual-order"]')) connection.send("usual-order");
}

function lit() {
  return all("#table :is(.lit, .free, .ready[data-choices], .map.placing, #prompt .button.primary, #curtain .button)");
}

/** Someone on the keyboard goes on at the next thing to choose. */
function keepFocus() {
  const things = lit().filter(isShown);
  const focused = document.activeElement;
  const busyElsewhere = focused?.closest("dialog, .side, .tabs, [data-do=undo]");
  if (pointer !== "keyboard" || busyElsewhere || facts().moment === focusedAt) return;
  focusedAt = facts().moment;
  const first = one(".map.placing") ?? one('[data-do="usual-order"]') ?? things.find((thing) => !thing.closest("#prompt")) ?? things[0];
  first?.focus({ preventScroll: true });
}

/** @param {number} step */
function moveFocus(step) {
  const menu = all("#loupe:popover-open .choice");
  const things = menu.length ? menu : lit();
  const at = things.findIndex((thing) => thing === document.activeElement);
  const next = things.at(at < 0 ? Math.min(step, 0) : (at + step) % things.length);
  if (next) reveal(next);
  next?.focus();
}

function showAll() {
  offerOnTheSide();
  const chosen = facts().building;
  for (const tile of all("#palette[data-keep] [data-building]")) {
    tile.ariaPressed = String(tile.dataset.building === chosen);
  }
  picking.show();
  placing.show();
  attention.show();
}

document.addEventListener("pointerdown", (event) => (pointer = event.pointerType === "mouse" ? "mouse" : "touch"));
document.addEventListener("click", (event) => {
  const button = hit(event, "[data-do]");
  const thing = hit(event, "[data-choices]");
  if (button && button.ariaDisabled !== "true") {
    if (button.dataset.do !== "pace") button.closest("dialog")?.close();
    COMMANDS[button.dataset.do ?? ""](button);
  } else if (thing) choose(thing);
  // Those who have kept the others waiting long enough are listed only in a fresh drawing.
  else if (hit(event, '[data-opens="table-menu"]')) connection.refresh();
});
document.addEventListener("keydown", (event) => {
  pointer = "keyboard";
  const { key } = event;
  if (key === "z" && (event.ctrlKey || event.metaKey) && !hit(event, "input, textarea")) press('[data-do="undo"]');
  if (isElsewhere(event) || hit(event, ".map.placing") && key.startsWith("Arrow")) return;
  const inMenu = hit(event, "#loupe");
  const slot = (/^Digit[1-5]$/.test(event.code) || /^[1-5]$/.test(key)) && `.dock.home li:nth-child(${event.code.at(-1)})`;
  if (event.shiftKey && key.startsWith("Arrow")) return;
  if (slot && event.shiftKey) press(`${slot} .x-ways`);
  else if (key === "ArrowRight" || (inMenu && key === "ArrowDown")) moveFocus(1);
  else if (key === "ArrowLeft" || (inMenu && key === "ArrowUp")) moveFocus(-1);
  else if (slot) press(`${slot} .action`);
  else if (key === "u") press('[data-do="undo"]');
  else if (key === "e") press("#prompt .button.primary");
  else return;
  event.preventDefault();
});

/** @param {string} selector */
function press(selector) {
  const button = one(selector);
  if (button instanceof HTMLElement) button.click();
}

room.addEventListener("redrawn", () => {
  showAll();
  keepFocus();
  hurry();
});
room.addEventListener("answered", hurry);
placing.start((move) => (planning.isOn() ? planning.put(move) : play([move])));
showAll();
room.dataset.ready = "";
