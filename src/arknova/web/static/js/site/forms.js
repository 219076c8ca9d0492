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

function explainChoices() {
  for (const menu of document.querySelectorAll("select[data-explained]")) {
    const line = document.getElementById(menu.getAttribute("aria-describedby") ?? "");
    if (line) line.textContent = menu.querySelector(":checked")?.getAttribute("data-line") ?? "";
  }
}

document.addEventListener("change", explainChoices);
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

addEventListener("pageshow", () => {
  sentAt = -Infinity;
  explainChoices();
});
addEventListener("hashchange", fillFromFragment);
fillFromFragment();
