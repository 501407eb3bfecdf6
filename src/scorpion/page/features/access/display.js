/** Display settings. Style sheets do the rest, from the attributes of <html>. */

import { on } from "../../core/events.js";
import { addChoice, addSwitch } from "../../ui/menu.js";

const group = "Display";
const choices = { system: "System", light: "Light", dark: "Dark" };
const theme = addChoice({ key: "theme", label: "Theme", choices, group });
addSwitch({ key: "four-colour", label: "Four-colour deck", initial: false, group });
addSwitch({ key: "large-print", label: "Large print", initial: false, group });
addSwitch({ key: "left-handed", label: "Left-handed", initial: false, group: "Controls" });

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
on("setting", applyTheme);
applyTheme();
