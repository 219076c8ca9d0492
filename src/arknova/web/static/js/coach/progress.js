// The review's progress bar and first findings. Asking also tells the server that somebody waits.

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));
const PAUSE = 500;
const PAUSE_WHILE_OFFLINE = 3000;

async function ask() {
  try {
    const answer = await fetch(`${bar.dataset.source}&shown=${found.dataset.count}`, { cache: "no-store" });
    if (answer.status === 404) return location.reload();
    if (!answer.ok) throw new Error(answer.statusText);
    const news = await answer.json();
    bar.value = news.done;
    if (news.html !== undefined) {
      found.innerHTML = news.html;
      found.dataset.count = news.found;
    }
    if (news.done < news.of && !news.failed) setTimeout(ask, PAUSE);
    // Someone who has scrolled down is reading a finding, which must not vanish.
    else if (scrollY > 0 && !news.failed) document.getElementById("ready")?.removeAttribute("hidden");
    else location.reload();
  } catch {
    setTimeout(ask, PAUSE_WHILE_OFFLINE);
  }
}

setTimeout(ask, PAUSE);

export {};
