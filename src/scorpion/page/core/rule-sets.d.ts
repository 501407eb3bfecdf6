/** The shape of the module that web/rule_sets.py writes when the site is assembled. */

export interface RuleSet {
  title: string;
  /** How it differs, in a line. */
  summary: string;
  winnablePercent: number;
  /** For each column, how many cards are dealt face down. */
  hidden: number[];
  reserve: "dealt" | "face-up";
  /** What may enter an empty column. */
  space: "king" | "any-card";
}

export const RULE_SETS: Record<string, RuleSet>;
