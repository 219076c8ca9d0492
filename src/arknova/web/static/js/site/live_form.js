// A form with `data-live` is sent as it changes. The parts of the answer that carry
// `data-live-part` replace those on the page, and the address keeps the form's state.
// While the server does not answer, those parts are hidden and the form is sent again.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form[data-live]"));
const PAUSE_MS = 120;
const PATIENCE_MS = 8000;
const RETRY_MS = 2000;
let timer = 0;
let request = new AbortController();

function address() {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  const query = new URLSearchParams(filled.map(([name, value]) => [name, String(value)]));
  return query.size ? `${location.pathname}?${query}` : location.pathname;
}

/** @param {boolean} unreachable */
function showUnreachable(unreachable) {
  document.body.toggleAttribute("data-unreachable", unreachable);
  form.querySelector("[data-offline]")?.toggleAttribute("hidden", !unreachable);
}

async function refresh() {
  const { signal } = request;
  history.replaceState(null, "", address());
  try {
    const response = await fetch(address(), { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) });
    if (!response.ok) throw new Error(response.statusText);
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of answer.querySelectorAll("[data-live-part]")) {
      document.getElementById(part.id)?.replaceChildren(...part.childNodes);
    }
  } catch {
    if (signal.aborted) return;
    showUnreachable(true);
    refreshAfter(RETRY_MS);
    return;
  }
  showUnreachable(false);
  document.body.removeAttribute("data-outdated");
}

/** @param {number} delay */
function refreshAfter(delay) {
  request.abort();
  request = new AbortController();
  document.body.setAttribute("data-outdated", "");
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

form.addEventListener("input", () => refreshAfter(PAUSE_MS));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refreshAfter(0);
});

export {};
