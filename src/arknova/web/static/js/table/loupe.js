// The one popover of the table: a card in full, what a symbol means, why something is dimmed,
// and the moves of a thing that has several.

import { all, byId, choicesOf, hit, make, narrow, one, text } from "./dom.js";

/** @typedef {import("./dom.js").Thing} Thing */
/** @typedef {import("./dom.js").Choice} Choice */

export const EXPLAINED = "[data-card], [data-term], [data-tip], [data-why]";
const HOVER_DELAY = 280;
const LONG_PRESS = 420;
const GAP = 8;

const loupe = byId("loupe");
/** @type {Map<string, Promise<string>>} */
const fetched = new Map();
/** @type {Thing | null} */
let subject = null;
let pinned = false;
let timer = 0;
let pressed = false;
let touchedAt = 0;

/** @param {string} path */
function load(path) {
  const address = `/table-parts/${path}?${byId("table").dataset.parts}`;
  let answer = fetched.get(address);
  if (!answer) {
    answer = fetch(address)
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(address))))
      .catch(() => (fetched.delete(address), ""));
    fetched.set(address, answer);
  }
  return answer;
}

/** @param {DOMStringMap} about */
async function describe({ card, term, tip, why }) {
  const parts = [];
  if (card) {
    const face = make("div", "loupe-face");
    face.innerHTML = await load(`cards/${card}`);
    parts.push(face);
  }
  if (term) {
    /** @type {Record<string, [string, string] | undefined>} */
    const glossary = JSON.parse((await load("glossary")) || "{}");
    const [name, meaning] = glossary[term] ?? [];
    if (name) parts.push(make("p", "loupe-term", make("strong", "", name), meaning ?? ""));
  }
  if (tip) parts.push(make("p", "loupe-tip", tip));
  if (why) parts.push(make("p", "loupe-why", why));
  return parts;
}

/** @param {Choice} choice */
function buttonFor(choice) {
  const words = make("span", "choice-words", make("strong", "", choice.label));
  if (choice.note) words.append(make("span", "", choice.note));
  if (choice.final) words.append(make("em", "final-note", text("final")));
  const button = make("button", choice.aside ? "choice aside" : "choice", words);
  button.classList.toggle("hinted", Boolean(choice.hinted));
  if (choice.badge) button.prepend(make("span", "choice-badge", choice.badge));
  button.dataset.choices = JSON.stringify([choice]);
  return button;
}

/** @param {Thing} thing */
function position(thing) {
  const sheet = narrow.matches && pinned && ("card" in thing.dataset || "choices" in thing.dataset);
  loupe.classList.toggle("sheet", sheet);
  loupe.style.left = loupe.style.top = "";
  if (sheet) return;
  const box = thing.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = loupe;
  const { clientWidth, clientHeight } = document.documentElement;
  const above = box.top - height - GAP;
  const fitsBelow = box.bottom + GAP + height < clientHeight;
  let left = box.left + (box.width - width) / 2;
  let top = above > 0 && (thing.closest(".dock, .hand") || !fitsBelow) ? above : box.bottom + GAP;
  // Cards lie in rows and names in lists: either way, the neighbours stay in sight.
  if (thing.matches(".card-name, .chip") || (above <= 0 && !fitsBelow)) {
    left = box.right + GAP + width < clientWidth ? box.right + GAP : box.left - width - GAP;
    top = box.top + (box.height - height) / 2;
  }
  loupe.style.left = `${Math.max(GAP, Math.min(left, clientWidth - width - GAP))}px`;
  loupe.style.top = `${Math.max(GAP, Math.min(top, clientHeight - height - GAP))}px`;
}

/**
 * @param {Thing} thing
 * @param {boolean} pin Stay open, with buttons for the thing's moves.
 */
export async function open(thing, pin) {
  clearTimeout(timer);
  subject = thing;
  pinned = pin;
  const choices = thing.matches("[data-pick]") ? [] : choicesOf(thing);
  const isMenu = pin && choices.length > 0;
  const parts = await describe(isMenu && !("card" in thing.dataset) ? { why: thing.dataset.why } : thing.dataset);
  if (subject !== thing || pinned !== pin) return;
  if (isMenu && thing.dataset.heading) parts.unshift(make("p", "loupe-term", make("strong", "", thing.dataset.heading)));
  const asked = choices.filter((choice) => !choice.aside);
  if (!isMenu && asked.length === 1 && asked[0].first && asked[0].note) parts.push(make("p", "loupe-tip", asked[0].note));
  if (isMenu) parts.push(make("div", "choices", ...choices.map(buttonFor)));
  else if (asked.length === 1 && asked[0].final) parts.push(make("p", "final-note", text("final")));
  if (!parts.length || !thing.isConnected) return close();
  if (pin && narrow.matches) {
    const closer = make("button", "button quiet loupe-close", text("close"));
    closer.addEventListener("click", close);
    if (isMenu || "card" in thing.dataset) parts.push(closer);
  }
  loupe.replaceChildren(...parts);
  loupe.classList.toggle("pinned", pin);
  if (!loupe.matches(":popover-open")) loupe.showPopover();
  position(thing);
  if (isMenu) one(".choice", loupe)?.focus({ preventScroll: true });
  else if (pin) byId("spoken").textContent = loupe.textContent;
}

export function close() {
  clearTimeout(timer);
  if (loupe.contains(document.activeElement)) subject?.focus({ preventScroll: true });
  subject = null;
  pinned = false;
  if (loupe.matches(":popover-open")) loupe.hidePopover();
}

/** @param {Thing} thing */
export function isPinnedOn(thing) {
  return pinned && subject === thing;
}

/** After a redraw: what is being read stays open, unless its thing or its moves are gone. */
export function refresh() {
  const offered = all(".choice", loupe).map((button) => choicesOf(button)[0]);
  const same = subject && (!pinned || JSON.stringify(offered) === JSON.stringify(choicesOf(subject)));
  if (!subject?.isConnected || !same) close();
}

/** @param {Thing | null} thing */
function hover(thing) {
  if (pinned || thing === subject) return;
  const wasOpen = loupe.matches(":popover-open");
  close();
  subject = thing;
  if (thing) timer = setTimeout(() => open(thing, false), wasOpen ? 60 : HOVER_DELAY);
}

// Not `pointerover`: a redraw that puts something under a resting mouse asks no question.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons || hit(event, "#loupe")) return;
  hover(hit(event, ".map.placing") ? null : (hit(event, "[data-card]") ?? hit(event, EXPLAINED)));
});
document.addEventListener("focusin", (event) => {
  const thing = hit(event, "[data-card]");
  if (!hit(event, "#loupe") && !narrow.matches) hover(thing?.matches(":focus-visible") ? thing : subject);
});
document.addEventListener("pointerdown", (event) => {
  pressed = false;
  touchedAt = event.timeStamp;
  const thing = hit(event, "[data-card]") ?? hit(event, EXPLAINED);
  if (event.pointerType === "mouse" || !thing || hit(event, "#loupe, .map.placing")) return;
  timer = setTimeout(() => ((pressed = true), open(thing, true)), LONG_PRESS);
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    if (/** @type {PointerEvent} */ (event).pointerType !== "mouse") clearTimeout(timer);
    // A busy page may run the timer before it hears that a short tap has ended.
    if (pressed && type === "pointerup" && event.timeStamp - touchedAt < LONG_PRESS) {
      pressed = false;
      close();
    }
  });
}
document.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
// The click that ends a long press, or dismisses a sheet, must not also choose a thing.
document.addEventListener("click", (event) => {
  const dismisses = !pressed && loupe.matches(".sheet:popover-open") && !hit(event, "#loupe");
  if (pressed || dismisses) event.stopImmediatePropagation();
  if (dismisses) close();
  pressed = false;
}, true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
byId("room").addEventListener("dragged", close);
addEventListener("scroll", () => pinned || close(), { passive: true });
