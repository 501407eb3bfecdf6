/** The player's games: their places in the menu. */

/** @type {(app: import("../../app.js").App, advice: import("../coach/index.js").Advice) => void} */
export function installGames(app, advice) {
  const { menu, later } = app;
  const list = later.part(() => import("./panel.js"));
  const ownGame = later.part(async () => (await import("./own-game.js")).createOwnGame(app));
  menu.addEntry({
    label: "Games",
    icon: "M4 8h12v13H4zM8 8V4h12v13h-4",
    section: "Play",
    order: 4,
    run: later.action(list, ({ openGames }) => openGames(app, advice)),
  });
  menu.addEntry({
    label: "Open or save a game",
    icon: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
    section: "Play",
    order: 60,
    run: later.action(ownGame, (openOwnGame) => openOwnGame()),
  });
}
