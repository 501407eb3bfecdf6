/** The coach's place in the menu. */

import { state } from "../../core/session.js";
import { loadLater, whenLoaded } from "../../ui/later.js";
import { addMenuEntry, addSwitch } from "../../ui/menu.js";
import { openDaily } from "../deals/dealer.js";
import { coachIsHere } from "./client.js";
import { COACH } from "./commands.js";
import "./hints.js";

export const verdictsWanted = addSwitch({
  key: "verdicts",
  label: "Say after every move if I can still win",
  initial: false,
  shown: coachIsHere,
});

const ownGame = loadLater(() => import("../games/own-game.js"));
const inPlay = () => coachIsHere() && state.status === "playing";
const entries = [
  { label: "Daily deal", icon: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5", run: openDaily },
  { ...COACH.canIWin, shown: inPlay },
  { ...COACH.showMe, shown: inPlay },
  { ...COACH.review, shown: coachIsHere },
  {
    label: "Open or save a game",
    icon: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
    run: whenLoaded(ownGame, ({ openOwnGame }) => openOwnGame()),
  },
];
for (const [i, entry] of entries.entries()) addMenuEntry({ ...entry, order: 20 + i });
