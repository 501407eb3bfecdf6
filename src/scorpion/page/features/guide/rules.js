/** The guide's first two chapters: the rules, and the ways to lose. */

import { faceOf, RULE_SETS } from "../../engine/rule-sets.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/names.js";
import { closePanels } from "../../ui/panel.js";
import { sentences, t } from "../../ui/words.js";
import { caveat } from "./caveats.js";
import { layout, sketch } from "./pictures.js";

const FOUR_SUITS = {
  goal: "KC QC JC|KD QD JD|KH QH JH|KS QS JS",
  moving: "9H|8H! KC 2D|→|9H 8H! KC 2D",
  losing: "5S! JD 6S!|TD AS!",
};
const PLAY = {
  four: FOUR_SUITS,
  two: FOUR_SUITS,
  one: FOUR_SUITS,
  alternating: {
    goal: "KC QD JS|KD QC JH|KH QS JD|KS QH JC",
    moving: "9S|8H! KC 2D|→|9S 8H! KC 2D",
    losing: "5S! JD 6H!|TD AS!",
  },
};
const SPACES = { king: "5D KS! 3H|→|_", "any-card": "5D 8S! 3H|→|_" };
const RESERVES = { dealt: "# # #|→|6S JD!|2H 7C!|QC 4S!", "face-up": "7C!|JD|→|2H 8C 7C!" };
const TRAPS = {
  target: "7H 6H 5H!|✕|4H! 8H",
  space: "9D KS!|2C KH|8D|→|_",
  reserve: "# # #|✕|9H!|8H!",
};

/** @type {Record<string, import("./caveats.js").Need>} */
const TRAP_NEEDS = { space: "kings", reserve: "deal" };

/** @type {(title: string, text: string, picture: string, ...more: Element[]) => HTMLElement} */
const step = (title, text, picture, ...more) =>
  h("section", {}, h("div", {}, h("h3", {}, title), h("p", {}, text), ...more), sketch(picture));

/** @type {(rules: string, picture: string) => string} */
const inFacesOf = (rules, picture) => picture.replace(/\w[CDHS]/g, (card) => faceOf(rules, card));

/** How it is dealt, how it differs, and how often it can be won. @param {string} name */
export function ruleSetStep(name) {
  const title = rulesTitle(name);
  const winnable = t("guide-winnable", { rules: title, percent: RULE_SETS[name].winnablePercent });
  return step(
    title,
    sentences(t(`rules-${name}.summary`), t(`rules-${name}.layout`), winnable),
    layout(name),
  );
}

/** @param {string} name */
export function rules(name) {
  const { space, reserve, suits } = RULE_SETS[name];
  const pictures = {
    ...PLAY[suits],
    spaces: SPACES[space],
    reserve: RESERVES[reserve],
  };
  const steps = Object.entries(pictures).map(([topic, picture]) =>
    step(
      t(`guide-${topic}`),
      t(`guide-${topic}.text`, { space, reserve, suits }),
      inFacesOf(name, picture),
    ),
  );
  return [...steps, ruleSetStep(name)];
}

/** @param {import("../puzzles/index.js").Puzzles} puzzles @param {string} name Of the rule set. */
export function traps(puzzles, name) {
  const sections = Object.entries(TRAPS).map(([cause, picture]) => {
    function run() {
      closePanels();
      puzzles.start(cause);
    }
    const title = t(`trap-${cause}`);
    const practise = button({ label: t("guide-traps.practise"), run });
    practise.setAttribute("aria-description", title);
    const more = [...caveat(TRAP_NEEDS[cause], name), ...(puzzles.areHere() ? [practise] : [])];
    return step(title, t(`trap-${cause}.text`), picture, ...more);
  });
  return [h("p", {}, t("guide-traps")), ...sections];
}
