/** Links to pass on. */

import { withGame } from "./links.js";
import { attempt } from "./storage.js";

/** @import {GameData} from "./game.js" */

/** The page that frames this one may ask for shared links to point at itself. */
const ownerPage = () =>
  attempt(() => {
    const url = new URL(new URLSearchParams(location.search).get("share") ?? "");
    return window.parent !== window && /^https?:$/.test(url.protocol) ? url.href : undefined;
  });

/** A link for someone else. @type {(game: GameData, moves?: string[]) => string} */
export function shareLink(game, moves = []) {
  return withGame(ownerPage() ?? location.origin + location.pathname, game, moves);
}
