// The score pad's buttons: one more, one less, and start again.

/** @param {HTMLElement} field */
function changed(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const step = target.closest("[data-step]");
  const field = step?.parentElement?.querySelector("input");
  if (step && field) {
    field.stepUp(Number(step.getAttribute("data-step")));
    changed(field);
  }
  if (!target.closest("[data-clears]")) return;
  for (const each of [...document.querySelectorAll("input"), ...document.querySelectorAll("select")]) {
    if (each.type !== "number" && each.type !== "select-one") continue;
    each.value = "";
    changed(each);
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "number") target.select();
});
