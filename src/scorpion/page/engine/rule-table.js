/** Made from rules.py by tools/rule_sets.py. Do not edit. */

/** @type {Record<string, import("./rule-sets.js").RuleSet>} */
export const RULE_SETS = {
  open: {
    faceDown: [0, 0, 0, 0, 0, 0, 0],
    reserve: "dealt",
    space: "king",
    suits: "four",
    winnablePercent: 52,
    gradeWins: [190, 135],
  },
  classic: {
    faceDown: [3, 3, 3, 3, 0, 0, 0],
    reserve: "dealt",
    space: "king",
    suits: "four",
    winnablePercent: 12,
    gradeWins: [90, 15],
  },
  "scorpion-ii": {
    faceDown: [3, 3, 3, 0, 0, 0, 0],
    reserve: "dealt",
    space: "king",
    suits: "four",
    winnablePercent: 20,
    gradeWins: [125, 30],
  },
  wasp: {
    faceDown: [3, 3, 3, 3, 0, 0, 0],
    reserve: "dealt",
    space: "any-card",
    suits: "four",
    winnablePercent: 86,
    gradeWins: [25, 5],
  },
  "three-blind-mice": {
    faceDown: [0, 0, 0, 0, 0, 0, 0, 3, 3, 3],
    reserve: "face-up",
    space: "king",
    suits: "four",
    winnablePercent: 21,
    gradeWins: [200, 130],
  },
  "one-suit": {
    faceDown: [3, 3, 3, 3, 0, 0, 0],
    reserve: "dealt",
    space: "king",
    suits: "one",
    winnablePercent: 99.9,
    gradeWins: [75, 40],
  },
  "two-suits": {
    faceDown: [3, 3, 3, 3, 0, 0, 0],
    reserve: "dealt",
    space: "king",
    suits: "two",
    winnablePercent: 95,
    gradeWins: [40, 13],
  },
  "scorpion-tail": {
    faceDown: [3, 3, 3, 3, 0, 0, 0],
    reserve: "dealt",
    space: "king",
    suits: "alternating",
    winnablePercent: 95,
    gradeWins: [40, 13],
  },
};
