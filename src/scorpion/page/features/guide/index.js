/** The places of the rules and the guide in the menu. */

/** @param {import("../../app.js").App} app */
export function installGuide({ menu, later }) {
  const guide = later.part(() => import("./panel.js"));
  const rules = later.part(() => import("./rules.js"));
  const openGuide = later.action(guide, ({ showGuide }) => showGuide());
  menu.addEntry({
    label: "Rules",
    icon: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
    order: 10,
    run: later.action(rules, ({ showRules }) => showRules(openGuide)),
  });
  menu.addEntry({
    label: "Guide",
    icon: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5",
    order: 41,
    run: openGuide,
  });
}
