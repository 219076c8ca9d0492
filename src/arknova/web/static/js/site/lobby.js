// The lobby shows each guest as they arrive, and the server sends it on once the table is full.

const lobby = /** @type {HTMLElement} */ (document.querySelector("[data-table]"));
const events = new EventSource(`/api/tables/${lobby.dataset.table}/events`);

function reload() {
  events.close();
  location.reload();
}

events.addEventListener("version", ({ data }) => {
  if (JSON.parse(data).version !== Number(lobby.dataset.version)) reload();
});
events.addEventListener("gone", reload);
