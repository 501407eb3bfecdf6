/** Confines the page to its own site, whose name an exported page learns only here. See web/policy.py. */

import { metaOf } from "./downloads.js";

export function confine() {
  const policy = metaOf("own-policy");
  if (!policy) return;
  const meta = document.createElement("meta");
  meta.httpEquiv = "content-security-policy";
  meta.content = policy.replaceAll("'self'", `'self' ${location.origin}`);
  document.head.append(meta);
}
