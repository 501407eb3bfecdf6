/** Display settings. Style sheets do the rest, from the attributes of <html>. */

/** @param {import("../../app.js").App} app */
export function installDisplay({ events, menu }) {
  const group = "Display";
  const choices = { system: "System", light: "Light", dark: "Dark" };
  const theme = menu.addChoice({ key: "theme", label: "Theme", choices, group });
  const tables = { desert: "Desert", felt: "Green felt", sea: "Sea" };
  menu.addChoice({ key: "table", label: "Table", choices: tables, group });
  const backs = { scorpion: "Scorpion", lattice: "Lattice", compass: "Compass" };
  menu.addChoice({ key: "backs", label: "Card backs", choices: backs, group });
  menu.addSwitch({ key: "counters", label: "Clock and counters", initial: true, group });
  menu.addSwitch({ key: "four-colour", label: "Four-colour deck", initial: false, group });
  menu.addSwitch({ key: "large-print", label: "Large print", initial: false, group });
  menu.addSwitch({ key: "left-handed", label: "Left-handed", initial: false, group: "Controls" });

  const systemIsLight = matchMedia("(prefers-color-scheme: light)");
  const forced = matchMedia("(forced-colors: active)");

  function applyTheme() {
    const root = document.documentElement;
    const system = systemIsLight.matches ? "light" : "dark";
    root.dataset.scheme = theme() === "system" || forced.matches ? system : theme();
    const colour = getComputedStyle(root).getPropertyValue("--surface");
    document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
  }

  for (const query of [systemIsLight, forced]) query.addEventListener("change", applyTheme);
  events.on("setting", applyTheme);
  applyTheme();
}
