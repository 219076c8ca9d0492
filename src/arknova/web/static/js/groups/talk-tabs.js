// Switches the table's side column between the log, the messages and the notes.

const talk = /** @type {HTMLElement} */ (document.getElementById("talk"));

/** @param {string} name */
function show(name) {
  talk.dataset.showing = name;
  for (const tab of talk.querySelectorAll("[data-shows]")) {
    tab.setAttribute("aria-pressed", String(tab.getAttribute("data-shows") === name));
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const name = target.closest("#talk [data-shows]")?.getAttribute("data-shows");
  if (name) show(name);
  // On a phone the mark for unread messages is on the log's tab, which then leads to them.
  if (target.closest('[data-unread] [data-show-tab="log"]')) show("messages");
});

export {};
