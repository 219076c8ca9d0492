// What a person prefers at every table, kept in this browser.

import { all, byId } from "./dom.js";

const DEFAULTS = { confirmEnd: true, askOrder: true, hundred: false, sound: false, moveSounds: false };
const STORE = "arknova.table.v1";

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...stored() };

const showScale = () => byId("room").toggleAttribute("data-hundred", settings.hundred);
showScale();

for (const box of all("[data-setting]")) {
  if (!(box instanceof HTMLInputElement)) continue;
  const name = /** @type {keyof typeof DEFAULTS} */ (box.dataset.setting);
  box.checked = settings[name];
  box.addEventListener("change", () => {
    settings[name] = box.checked;
    showScale();
    try {
      localStorage.setItem(STORE, JSON.stringify(settings));
    } catch {
      // Without storage, the setting lasts as long as the page.
    }
  });
}
