/** Keeps one whole release for use with no network. web/site.py puts RELEASE before this text. */

import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

/** @type {{id: string, files: {url: string, revision: string | null, digest?: string, least?: number}[]}} */
const { id, files } = Reflect.get(self, "RELEASE");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request */
const listingOf = ({ url }) =>
  files.find((file) => new URL(file.url, location.href).pathname === new URL(url).pathname);

/**
 * Whether it may be the whole file. A host or a network may have altered it, so a hash cannot tell.
 * In the middle of an upload it may be short, an older page, or the host's page for what is missing.
 * @type {(request: Request, response: Response) => Promise<boolean>}
 */
async function seemsWhole(request, response) {
  const { least } = listingOf(request) ?? {};
  const body = await response.clone().blob();
  if (least === undefined) return response.ok && (await body.text()).includes(id);
  return response.ok && body.size > least && !body.type.startsWith("text/html");
}

/** A copy that differs from what was published may have been cut short after all, so it is fetched anew. @type {(cache: string, request: Request, kept: Response) => Promise<void>} */
async function mend(cache, request, kept) {
  const { url, digest } = listingOf(request) ?? {};
  const hash = new DataView(await crypto.subtle.digest("SHA-256", await kept.arrayBuffer()));
  if (!url || !digest || hash.getUint32(0) === Number.parseInt(digest.slice(0, 8), 16)) return;
  const fresh = await fetch(url, { cache: "no-cache" });
  if (await seemsWhole(request, fresh)) await (await caches.open(cache)).put(request, fresh);
}

addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      (await seemsWhole(request, response)) ? response : null,
    async cachedResponseWillBeUsed({ cacheName, request, cachedResponse, event }) {
      if (cachedResponse)
        event.waitUntil(mend(cacheName, request, cachedResponse.clone()).catch(() => {}));
      return cachedResponse;
    },
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] });
worker.skipWaiting();
clientsClaim();
