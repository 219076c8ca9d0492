// The analysis board's page: turns taps into edits, and opens the hint.

import { edit, element, hit, say, text, undo } from "./board.js";
import "./actions.js";
import "./finder.js";
import "./map.js";

async function askForHint() {
  const dialog = /** @type {HTMLDialogElement} */ (element("hints"));
  const advice = element("advice");
  const request = new AbortController();
  advice.textContent = dialog.dataset.thinking ?? "";
  dialog.addEventListener("close", () => request.abort(), { once: true });
  dialog.showModal();
  await edit("");
  const body = new URLSearchParams({ p: element("editor").dataset.p ?? "" });
  try {
    advice.innerHTML = await text("/editor/hint", { method: "POST", body, signal: request.signal });
  } catch (error) {
    if (request.signal.aborted) return;
    dialog.close();
    say(error);
  }
}

document.addEventListener("click", (event) => {
  const button = hit(event, "#editor button");
  if (button?.id === "undo") undo();
  else if (button?.id === "ask-hint") askForHint();
  else if (button?.dataset.edit) edit(button.dataset.edit);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target.type === "file") target.form?.requestSubmit();
  else if (target.dataset.edit) edit(`${target.dataset.edit} ${target.value.trim() || "?"}`);
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.closest("#editor")) target.select();
});

// Enter goes on to the next number, so that all tracks can be typed in one go.
document.addEventListener("keydown", (event) => {
  const field = hit(event, ".stepper input");
  if (!field || event.key !== "Enter") return;
  const fields = [...(field.closest(".panel")?.querySelectorAll("input") ?? [])];
  const next = fields[fields.findIndex((each) => each === field) + 1];
  if (next) next.focus();
  else field.blur();
});
