// The maps on the new-game form: a picture of each chosen one, and a gallery of them all.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("all-maps"));
const gallery = /** @type {Element} */ (dialog.querySelector("[data-gallery]"));
const form = /** @type {HTMLFormElement} */ (dialog.closest("form"));
/** @type {Promise<void> | null} */
let loading = null;
/** @type {HTMLSelectElement | null} */
let choosingFor = null;

/** The pictures are fetched only when somebody asks for maps. */
function load() {
  loading ??= (async () => {
    try {
      const response = await fetch("/cards/maps");
      if (!response.ok) throw new Error(response.statusText);
      gallery.innerHTML = await response.text();
    } catch {
      loading = null;
    }
    dialog.querySelector("[data-offline]")?.toggleAttribute("hidden", loading !== null);
  })();
  return loading;
}

/** @param {string} id */
function entryOf(id) {
  return gallery.querySelector(`[data-map="${id}"]`);
}

/** @param {string} name */
function chosen(name) {
  return new FormData(form).getAll(name).map(String);
}

async function showChosen() {
  const base = form.querySelector('[name="map_sets"]');
  if (base instanceof HTMLInputElement && !chosen("map_sets").length) base.checked = true;
  if (chosen("maps")[0] !== "pick") return;
  await load();
  for (const row of form.querySelectorAll(".picked > li")) {
    const entry = entryOf(row.querySelector("select")?.value ?? "");
    const picture = entry?.querySelector("svg");
    if (!picture) continue;
    row.querySelector(".preview > span")?.replaceChildren(picture.cloneNode(true));
    row.querySelector(".hint")?.replaceChildren(...(entry?.querySelector("p")?.cloneNode(true).childNodes ?? []));
  }
}

/** @param {HTMLSelectElement | null} menu The menu to choose for, or none for only looking. */
async function browse(menu) {
  choosingFor = menu;
  await load();
  dialog.toggleAttribute("data-choosing", menu !== null);
  gallery.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = menu && entryOf(menu.value);
  current?.setAttribute("aria-current", "true");
  dialog.showModal();
  const dealt = form.querySelector(".map-sets")?.getClientRects().length;
  (current ?? gallery.querySelector(`#maps-${dealt ? chosen("map_sets")[0] : "starting"}`))?.scrollIntoView();
}

form.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const opener = event.target.closest("[data-browses-for]");
  if (opener) {
    event.preventDefault();
    const menu = document.getElementById(opener.getAttribute("data-browses-for") ?? "");
    browse(menu instanceof HTMLSelectElement ? menu : null);
  }
  const taken = event.target.closest("[data-takes-map]");
  // The second half of a double click that opened the gallery must not choose a map.
  if (taken instanceof HTMLButtonElement && choosingFor && event.detail < 2) {
    choosingFor.value = taken.value;
    dialog.close();
    showChosen();
  }
});
form.addEventListener("change", showChosen);
addEventListener("pageshow", showChosen);

export {};
