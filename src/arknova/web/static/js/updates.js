// Tells a page when its table has changed, however many tabs are open.
//
// Over plain HTTP a browser has six connections to a server, and an event stream keeps one. So
// only the tabs used last hold a stream. The others ask at intervals, as does a tab whose stream
// has broken.

const MOST_STREAMS = 2;
const POLL_MS = 1500;
const HIDDEN_POLL_MS = 6000;
const TALK_POLL_MS = 10_000;
const REOPEN_MS = 4000;
// The server pings every 15 seconds.
const SILENCE_MS = 40_000;

/**
 * @typedef {object} Listener
 * @property {(version: number) => void} version The server answers, and the table is at this version.
 * @property {() => void} [talk] Somebody may have written a message.
 * @property {() => void} [gone] The table has been deleted.
 * @property {() => void} [down] The server does not answer.
 */

/**
 * @param {string} tableId
 * @param {Listener} listener
 */
export function watchTable(tableId, listener) {
  const tabs = new BroadcastChannel("arknova-streams");
  const thisTab = Math.random();
  /** @type {Set<number>} */
  const usedLater = new Set();
  /** @type {EventSource | undefined} */
  let stream;
  let heard = 0;
  let opened = 0;
  let polled = 0;
  let talked = Date.now();
  let polling = false;
  let gone = false;

  function end() {
    gone = true;
    stream?.close();
    listener.gone?.();
  }

  function talk() {
    talked = Date.now();
    listener.talk?.();
  }

  function open() {
    stream?.close();
    opened = heard = Date.now();
    stream = new EventSource(`/api/tables/${tableId}/events`);
    stream.addEventListener("ping", () => (heard = Date.now()));
    stream.addEventListener("version", ({ data }) => {
      heard = Date.now();
      listener.version(JSON.parse(data).version);
    });
    stream.addEventListener("gone", end);
    for (const type of ["open", "talk"]) stream.addEventListener(type, talk);
  }

  async function poll() {
    if (polling) return;
    polling = true;
    try {
      const response = await fetch(`/tables/${tableId}/version`, { signal: AbortSignal.timeout(20_000) });
      if (response.ok && Date.now() - talked > TALK_POLL_MS) talk();
      if (response.ok) listener.version((await response.json()).version);
      else if (response.headers.get("content-type")?.includes("json") && response.status === 404) end();
      else listener.down?.();
    } catch {
      listener.down?.();
    }
    polled = Date.now();
    polling = false;
  }

  function check() {
    if (gone) return;
    const now = Date.now();
    const silent = now - heard > SILENCE_MS;
    if (stream?.readyState === EventSource.OPEN && !silent) return;
    if (!document.hidden || now - polled > HIDDEN_POLL_MS) poll();
    const broken = silent || stream?.readyState === EventSource.CLOSED;
    if (broken && usedLater.size < MOST_STREAMS && now - opened > REOPEN_MS) open();
  }

  function claimStream() {
    if (gone) return;
    usedLater.clear();
    tabs.postMessage({ tab: thisTab });
    if (!stream || stream.readyState === EventSource.CLOSED) open();
  }

  tabs.addEventListener("message", ({ data }) => {
    if (data.closed) usedLater.delete(data.tab);
    else usedLater.add(data.tab);
    if (usedLater.size >= MOST_STREAMS) stream?.close();
  });
  for (const type of ["focus", "pointerdown", "keydown"]) {
    addEventListener(type, () => usedLater.size && claimStream());
  }
  addEventListener("pagehide", () => {
    stream?.close();
    tabs.postMessage({ tab: thisTab, closed: true });
  });
  addEventListener("pageshow", (event) => event.persisted && claimStream());
  // A phone drops a hidden page's stream without a word, and a table on this very machine needs
  // no network: in each case, ask instead of assuming.
  document.addEventListener("visibilitychange", () => document.hidden || gone || poll());
  for (const type of ["online", "offline"]) addEventListener(type, () => gone || ((heard = 0), check()));
  setInterval(check, POLL_MS);
  claimStream();
}
