// The review's progress bar. The page itself shows what has become of the work.

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const PAUSE = 400;
const PAUSE_WHILE_OFFLINE = 3000;

async function ask() {
  try {
    const answer = await fetch(bar.dataset.source ?? "", { cache: "no-store" });
    const { done, of } = await answer.json();
    if (answer.ok && done >= of) return location.reload();
    if (answer.ok) bar.value = done;
    setTimeout(ask, PAUSE);
  } catch {
    setTimeout(ask, PAUSE_WHILE_OFFLINE);
  }
}

setTimeout(ask, PAUSE);

export {};
