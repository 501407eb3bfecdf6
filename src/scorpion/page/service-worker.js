/** Keeps one whole release for use with no network. web/site.py puts RELEASE before this text. */

import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";

/** @type {{id: string, files: import("workbox-precaching").PrecacheEntry[]}} */
const { id, files } = Reflect.get(self, "RELEASE");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

addPlugins([
  {
    // The other files are checked against their hashes, but a host may rewrite HTML.
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith("/index.html");
      const isSound = response.ok && (!isPage || (await response.clone().text()).includes(id));
      return isSound ? response : null;
    },
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] });
worker.skipWaiting();
clientsClaim();
