// Turns the table into its next drawing in place, so that focus, scroll positions and open panels stay.

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.id || node.getAttribute("data-key") : null;
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function copyAttributes(old, next) {
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function morphNode(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.isEqualNode(next)) return;
  copyAttributes(old, next);
  if (next.hasAttribute("data-keep")) return;

  const wanted = [...next.childNodes];
  const wantedKeys = new Set(wanted.map(keyOf));
  /** @type {Map<string, ChildNode>} */
  const keyed = new Map();
  for (const child of [...old.childNodes]) {
    const key = keyOf(child);
    if (key && wantedKeys.has(key)) keyed.set(key, child);
    else if (key) child.remove();
  }
  let place = old.firstChild;
  const drop = () => {
    const after = place?.nextSibling ?? null;
    place?.remove();
    place = after;
  };
  for (const child of wanted) {
    const key = keyOf(child);
    const known = key ? keyed.get(key) : undefined;
    if (key) keyed.delete(key);
    // Moving an element would cost it its focus and scroll position, so what is in its way goes.
    while (place && !keyOf(place) && (known || (child instanceof Element && !(place instanceof Element)))) drop();
    const match = key ? known : place && !keyOf(place) ? place : undefined;
    const same = child instanceof Element && child.hasAttribute("data-same");
    if (!match || (!same && match.nodeName !== child.nodeName)) {
      old.insertBefore(child, place);
      continue;
    }
    if (match === place) place = match.nextSibling;
    else old.insertBefore(match, place);
    if (!same) morphNode(match, child);
  }
  while (place) drop();
}

/**
 * Make `old` equal to `next`, which is used up. An element marked `data-keep` keeps its children,
 * and one marked `data-same` stands for the old element with its id.
 * @param {Element} old
 * @param {Element} next
 */
export function morph(old, next) {
  const parts = new Map([...old.querySelectorAll("[data-drawn]")].map((part) => [part.id, part]));
  morphNode(old, next);
  for (const standIn of old.querySelectorAll("[data-same]")) standIn.replaceWith(parts.get(standIn.id) ?? "");
}
