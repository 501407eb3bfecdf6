/** Confines the page to its own site, whose name an exported page learns only here. See web/policy.py. */

export function confine() {
  const policy = document.querySelector("[name=own-policy]")?.getAttribute("content");
  if (!policy) return;
  const meta = document.createElement("meta");
  meta.httpEquiv = "Content-Security-Policy";
  meta.content = policy.replaceAll("'self'", `'self' ${location.origin}`);
  document.head.append(meta);
}
