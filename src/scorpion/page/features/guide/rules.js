/** The guide's first chapter: the rules. */

import { faceOf, RULE_SETS } from "../../engine/rule-sets.js";
import { h } from "../../ui/dom.js";
import { rulesTitle } from "../../ui/names.js";
import { sentences, t } from "../../ui/words.js";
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

/** @type {(title: string, text: string, picture: string) => HTMLElement} */
export const step = (title, text, picture) =>
  h("section", {}, h("div", {}, h("h3", {}, title), h("p", {}, text)), sketch(picture));

/** @type {(rules: string, picture: string) => string} */
export const inFacesOf = (rules, picture) =>
  picture.replace(/\w[CDHS]/g, (card) => faceOf(rules, card));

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
