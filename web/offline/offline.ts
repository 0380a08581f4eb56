// The service worker. It keeps the folder's files for play offline, and never touches a save.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. A new version is a new worker, which fetches the files afresh. */
declare const VERSION: string;
declare const FILES: string[];

const prefix = `by-ear ${self.registration.scope} `;
const own = prefix + VERSION;

self.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "reload" }));
  const stored = caches.open(own).then((cache) => cache.addAll(requests));
  event.waitUntil(stored.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const tidy = async (): Promise<void> => {
    const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== own);
    await Promise.all(stale.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  event.respondWith(caches.match(file, { cacheName: own }).then((kept) => kept ?? fetch(event.request)));
});

export {};
