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
 * Make `old` equal to `next`, which is used up. An element marked `data-keep` keeps its children,
 * and one marked `data-same` stands for the old element with its id.
 * @param {Node} old
 * @param {Node} next
 */
export function morph(old, next) {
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
  for (const child of wanted) {
    const key = keyOf(child);
    const match = key ? keyed.get(key) : place && !keyOf(place) ? place : undefined;
    if (key) keyed.delete(key);
    const same = child instanceof Element && child.hasAttribute("data-same");
    if (!match || (!same && match.nodeName !== child.nodeName)) {
      old.insertBefore(child, place);
      continue;
    }
    if (match === place) place = match.nextSibling;
    else old.insertBefore(match, place);
    if (!same) morph(match, child);
  }
  while (place) {
    const after = place.nextSibling;
    place.remove();
    place = after;
  }
}
