// The dialog that finds cards by a few letters. It stays open for one card after another.

import { edit, element, hit, say, text } from "./board.js";

const dialog = /** @type {HTMLDialogElement} */ (element("finder"));
const query = /** @type {HTMLInputElement} */ (element("finder-query"));
const found = element("found");
let pile = { owner: "", pile: "" };
/** The latest search. Answers to earlier ones are dropped. */
let latest = Promise.resolve();

function search() {
  const asked = new URLSearchParams({ ...pile, q: query.value, p: element("editor").dataset.p ?? "" });
  found.setAttribute("aria-busy", "true");
  /** @type {Promise<void>} */
  const own = text(`/editor/cards?${asked}`).then((html) => {
    if (own !== latest) return;
    found.innerHTML = html;
    found.removeAttribute("aria-busy");
    if (found.querySelector("[data-full]")) dialog.close();
  }, fail);
  latest = own;
}

/** @param {unknown} error */
function fail(error) {
  dialog.close();
  say(error);
}

/** @param {string | null | undefined} change */
async function take(change) {
  if (!change) return;
  // At once, so that a double click cannot take a second card.
  found.replaceChildren();
  await edit(change);
  if (element("editor").dataset.refusal) dialog.close();
  else search();
}

document.addEventListener("click", (event) => {
  const opener = hit(event, "[data-finds]");
  if (!opener) return;
  pile = { owner: opener.dataset.owner ?? "", pile: opener.dataset.finds ?? "" };
  element("finder-title").textContent = opener.dataset.title ?? "";
  query.value = "";
  found.replaceChildren();
  dialog.showModal();
  search();
});

// The field keeps the focus, and so a phone keeps its keyboard.
found.addEventListener("mousedown", (event) => event.preventDefault());
found.addEventListener("click", (event) => {
  const change = hit(event, "[data-edit]")?.dataset.edit;
  if (!change) return;
  query.value = "";
  query.focus();
  take(change);
});

query.addEventListener("input", search);
query.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!query.value.trim()) return dialog.close();
  query.value = "";
  await latest;
  take(found.querySelector("[data-edit]")?.getAttribute("data-edit"));
});
