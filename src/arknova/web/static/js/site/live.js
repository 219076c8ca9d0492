// A form with `data-live` is sent as it changes. The parts of the answer that carry
// `data-live-part` replace those on the page, and the address keeps the form's state.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form[data-live]"));
const PAUSE_MS = 120;
let timer = 0;
let request = new AbortController();

function address() {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  const query = new URLSearchParams(filled.map(([name, value]) => [name, String(value)]));
  return query.size ? `${location.pathname}?${query}` : location.pathname;
}

async function refresh() {
  request.abort();
  request = new AbortController();
  const url = address();
  const offline = form.querySelector("[data-offline]");
  try {
    const response = await fetch(url, { signal: request.signal });
    if (!response.ok) throw new Error(response.statusText);
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of answer.querySelectorAll("[data-live-part]")) {
      document.getElementById(part.id)?.replaceChildren(...part.childNodes);
    }
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) offline?.removeAttribute("hidden");
    return;
  }
  offline?.setAttribute("hidden", "");
  history.replaceState(null, "", url);
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
