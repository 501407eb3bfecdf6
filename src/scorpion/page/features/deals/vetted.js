/** Deals that the fair player wins: some ship with the page, and the next is vetted during play. */

import { anyOf } from "../../engine/chance.js";
import { readDealNumber } from "../../engine/deals.js";
import { createGame } from "../../engine/game.js";
import { isWon } from "../../store/results.js";

const MOST_TRIED = 1000;

/**
 * @param {Pick<import("../../app.js").App, "storage" | "results" | "session" | "coach">} app
 * @param {ReturnType<typeof import("../../store/catalogue.js").createCatalogue>} catalogue
 */
export function createVettedDeals({ storage, results, session, coach }, catalogue) {
  /** @type {(rules: string, grade: string) => string} */
  const keyOf = (rules, grade) => `next-deal:${rules}:${grade}`;
  /** In this visit, so that a row of New deals gives different ones. */
  const dealt = new Set();
  let isVetting = false;

  /** An expert deal is found among the hard ones. @type {(rules: string, grade: string) => ReturnType<typeof catalogue.entries>} */
  const unvetted = async (rules, grade) =>
    (await catalogue.entries(rules)).filter(
      ({ deal, notes }) =>
        notes.grade === (grade === "expert" ? "hard" : grade) && deal !== session.ownGame().deal,
    );

  /** In Three Blind Mice, a deal is easy only if random play cannot lose it. @type {(rules: string, grade: string) => Promise<boolean>} */
  const canBeLost = async (rules, grade) => (await catalogue.vetted(rules, grade)).length > 0;

  /** @type {(rules: string, grade: string) => Promise<void>} */
  async function vetNext(rules, grade) {
    const [key, entries] = [keyOf(rules, grade), await unvetted(rules, grade)];
    for (let tried = 0; tried < MOST_TRIED && !storage.read(key); tried++) {
      const entry = anyOf(entries);
      const isVetted = entry ? await coach.askQuietly("vet", createGame(entry), { grade }) : null;
      if (isVetted === null) return;
      if (isVetted) storage.write(key, entry?.deal);
    }
  }

  return {
    canBeLost,

    /** It never waits for the coach. With no coach, a player who has used up the shipped deals gets unvetted ones. @param {string} rules @param {string} grade */
    async take(rules, grade) {
      const all = results.ever();
      const played = new Set(
        all.filter((result) => result.rules === rules).map(({ deal }) => deal),
      );
      const isNewcomer = grade === "easy" && !all.some(isWon);
      const [first, next, shipped] = [
        isNewcomer ? await catalogue.vetted(rules, "first") : [],
        [readDealNumber(`${storage.read(keyOf(rules, grade))}`) ?? []].flat(),
        await catalogue.vetted(rules, grade),
      ].map((deals) =>
        deals.filter((deal) => !played.has(deal) && deal !== session.ownGame().deal),
      );
      const unseen = [first, next, shipped].map((deals) =>
        deals.filter((deal) => !dealt.has(deal)),
      );
      const deal = anyOf(unseen.find(({ length }) => length) ?? shipped);
      if (!first.includes(`${deal}`)) storage.remove(keyOf(rules, grade));
      if (!deal) return anyOf(await unvetted(rules, grade));
      dealt.add(deal);
      return { deal, rules, notes: { grade, winnable: true } };
    },

    /** @param {string} rules @param {string[]} grades */
    async refill(rules, grades) {
      if (isVetting) return;
      isVetting = true;
      for (const grade of grades)
        if (!storage.read(keyOf(rules, grade))) await vetNext(rules, grade);
      isVetting = false;
    },
  };
}
