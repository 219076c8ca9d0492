// What the site's plain forms gain from a script.

/** A link's secret stands after "#", where no server or log sees it until the form is sent. */
function fillFromFragment() {
  const field = document.querySelector("input[data-from-fragment]");
  if (!(field instanceof HTMLInputElement)) return;
  field.value = location.hash.slice(1) || field.value;
  document.querySelector("[data-without-fragment]")?.toggleAttribute("hidden", field.value !== "");
}

/** @param {HTMLElement} button */
async function copy(button) {
  const field = document.getElementById(button.dataset.copies ?? "");
  const label = button.querySelector("span");
  if (!(field instanceof HTMLInputElement) || !label) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP on a home network has no clipboard API.
    if (!document.execCommand("copy")) return;
  }
  label.textContent = button.dataset.copied ?? "";
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const copier = target.closest("[data-copies]");
  if (copier instanceof HTMLElement) copy(copier);
  if (target.closest("[data-goes-back]")) history.back();
});

// A double click must not make two tables.
const PATIENCE_MS = 3000;
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
  if (event.target.hasAttribute("data-repeatable")) return;
  if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// What is typed and chosen in a form outlasts a change of language.
const KEPT = "arknova-form";

function fields() {
  const all = document.querySelectorAll("main form[method=post] :is(input, select)");
  const editable = [...all].filter((each) => !each.matches("[type=hidden], [type=file], [readonly]"));
  return /** @type {HTMLInputElement[]} */ (editable);
}

function keepFields() {
  const values = fields().map(({ name, value, checked }) => ({ name, value, checked }));
  sessionStorage.setItem(KEPT, JSON.stringify(values));
}

function restoreFields() {
  /** @type {{name: string, value: string, checked: boolean}[]} */
  const values = JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
  sessionStorage.removeItem(KEPT);
  const present = fields();
  if (String(values.map(({ name }) => name)) !== String(present.map(({ name }) => name))) return;
  present.forEach((field, index) => Object.assign(field, values[index]));
}

document.querySelector(".switches")?.addEventListener("submit", keepFields);
addEventListener("pageshow", () => {
  sentAt = -Infinity;
});
addEventListener("hashchange", fillFromFragment);
fillFromFragment();
restoreFields();
