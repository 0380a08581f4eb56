// The service worker. It keeps the folder's files for play offline, and never touches a save.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. A new version is a new worker, which fetches the files afresh. */
declare const VERSION: string;
declare const FILES: string[];

const prefix = `by-ear ${self.registration.scope} `;
const own = prefix + VERSION;

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(keep)).then(() => self.skipWaiting()));
});

async function keep(file: string): Promise<void> {
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(file);
  // A browser will not open a page from a response that was redirected, so this is a fresh one.
  await (await caches.open(own)).put(file, new Response(await response.blob()));
}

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
  const kept = (file: string): Promise<Response | undefined> => caches.match(file, { cacheName: own });
  // The one file is the same game, but whoever downloads it must get the real one.
  const offline = async (): Promise<Response> =>
    (file.endsWith("/by-ear.html") ? await kept("./") : undefined) ?? Response.error();
  event.respondWith(kept(file).then((found) => found ?? fetch(event.request).catch(offline)));
});

export {};
