/** Helps a page that is not starting. It has one name in every release, and must suit them all. */

const PATIENCE_MS = 3000;

// A style sheet that stalls holds up all drawing, the offer to try again too. A copy holds up nothing.
setTimeout(() => {
  for (const link of document.querySelectorAll("link")) {
    if (link.rel === "stylesheet" && !link.sheet) link.replaceWith(link.cloneNode());
  }
}, PATIENCE_MS);

// This may be a cached page whose files have gone. If so, main.js puts the present one in its place.
addEventListener("load", () => {
  if (document.documentElement.hasAttribute("data-running")) return;
  const uncached = `./main.js?${Date.now()}`;
  // A browser runs no module from a disk.
  if (location.protocol === "file:")
    document.querySelector(".from-disk")?.removeAttribute("hidden");
  else import(uncached).catch(() => {});
});
