/** Display settings. Style sheets do the rest, from the attributes of <html>. */

import { cardBack } from "../../board/faces.js";
import { RULE_SETS } from "../../engine/rule-sets.js";
import { h, picture, setOrRemove } from "../../ui/dom.js";

/** How long anything takes to move, against the usual. @type {Record<string, number>} */
const PACES = { slow: 2, normal: 1, fast: 0.5 };

/** @param {string} table */
function tableSwatch(table) {
  const scene = picture("", "0 0 1600 900", table === "sea" ? "#sea" : "#desert");
  scene.setAttribute("preserveAspectRatio", "xMidYMax slice");
  return h("span", { class: "swatch", "data-table": table }, scene);
}

/** @param {string} backs */
const backSwatch = (backs) => h("span", { class: "swatch", "data-backs": backs }, cardBack());

/** @param {import("../../app.js").App} app */
export function installDisplay({ events, session, preferences: { addChoice, addSwitch } }) {
  const group = "display";
  addSwitch({ key: "large-print", initial: false, group });
  addSwitch({ key: "four-colour", initial: false, group });
  const theme = addChoice({ key: "theme", choices: ["system", "light", "dark"], group });
  addChoice({ key: "table", choices: ["desert", "felt", "sea"], group, picture: tableSwatch });
  addChoice({
    key: "backs",
    choices: ["scorpion", "lattice", "compass"],
    group,
    picture: backSwatch,
  });
  const speed = addChoice({ key: "speed", choices: Object.keys(PACES), initial: "normal" });
  addSwitch({ key: "counters", initial: true, group });

  addSwitch({ key: "left-handed", initial: false, group: "controls" });

  // Four colours would hide which cards are red and which black.
  events.on("show", () => {
    const { suits } = RULE_SETS[session.state.position.rules];
    setOrRemove(document.documentElement, "data-alternating", suits === "alternating" && "true");
  });

  const systemIsLight = matchMedia("(prefers-color-scheme: light)");
  const forced = matchMedia("(forced-colors: active)");

  function apply() {
    const root = document.documentElement;
    const system = systemIsLight.matches ? "light" : "dark";
    root.dataset.scheme = theme() === "system" || forced.matches ? system : theme();
    root.style.setProperty("--pace", `${PACES[speed()]}`);
    const colour = getComputedStyle(root).getPropertyValue("--surface");
    document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
  }

  for (const query of [systemIsLight, forced]) query.addEventListener("change", apply);
  events.on("setting", apply);
  apply();
}
