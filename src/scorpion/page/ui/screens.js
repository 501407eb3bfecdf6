/** What kind of device this is. */

/** The same query as in the style sheets. */
export const tinyScreen = () => matchMedia("(max-width: 559px) and (max-height: 419px)");

/** Gives a test for a keyboard: a mouse or touchpad suggests one, and a key on the page proves it. */
export function watchForKeys() {
  let pressed = false;
  // A phone's own keyboard types only into fields.
  addEventListener("keydown", ({ target }) => {
    pressed ||= !(target instanceof Element && target.matches("input, textarea"));
  });
  return () => pressed || !matchMedia("(hover: none) and (pointer: coarse)").matches;
}
