// Small helpers that the table's modules share.

/** @typedef {HTMLElement | SVGElement} Thing */

/**
 * @typedef {object} Choice One move that a thing offers, as the server words it.
 * @property {string} move
 * @property {string} [first] The move that has to come before it, such as choosing the action.
 * @property {string} label
 * @property {string} [note]
 * @property {string} [badge] A number to show before the label, such as an action's strength.
 * @property {boolean} [final] It cannot be undone.
 * @property {boolean} [hinted] The coach suggests it.
 * @property {boolean} [aside] Possible, but not what the prompt asks for.
 */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {Thing[]}
 */
export function all(selector, within = document) {
  return /** @type {Thing[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {Thing | null}
 */
export function one(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {Thing | null}
 */
export function hit(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0;
}

/**
 * @param {Thing} thing
 * @returns {Choice[]}
 */
export function choicesOf(thing) {
  return JSON.parse(thing.dataset.choices ?? "[]");
}

/**
 * A text that the server put into the page for the browser to say.
 * @param {string} name
 */
export function text(name) {
  return one(`#texts [data-text="${name}"]`)?.textContent ?? "";
}

/** Whether a key press is meant for a form field, a dialog or the browser. @param {KeyboardEvent} event */
export function isElsewhere(event) {
  return event.altKey || event.metaKey || event.ctrlKey || hit(event, "input, select, textarea, dialog") !== null;
}

export const narrow = matchMedia("(width < 64rem)");
