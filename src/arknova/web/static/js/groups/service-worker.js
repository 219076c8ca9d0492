// Shows the server's alerts, and opens their page on a tap. It handles no request of a page.

{
  // TypeScript cannot load the types of a service worker beside those of a page.
  const worker = /** @type {any} */ (self);

  /** @param {{title: string, body: string, path: string, tag: string}} notice */
  const show = ({ title, body, path, tag }) =>
    worker.registration.showNotification(title, {
      body,
      tag,
      renotify: true,
      data: { path },
      icon: "/static/art/app/icon-192.png",
      badge: "/static/art/app/badge-96.png",
    });

  /** @param {string} path */
  const openPage = async (path) => {
    /** @type {{url: string, focus: () => Promise<unknown>}[]} */
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const page = pages.find(({ url }) => new URL(url).pathname === path);
    return page ? page.focus() : worker.clients.openWindow(path);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
  worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(openPage(event.notification.data.path));
  });
}
