/** Puts games on the table. It asks store/games.js which, and offers the way back to the one left. */

import { daysBetween, today } from "../../engine/days.js";
import { createGame, movesOf, positionOf } from "../../engine/game.js";
import { readLink } from "../../engine/links.js";
import { causeOf } from "../../engine/message.js";
import { readRival } from "../../engine/rival.js";
import { RULE_SETS } from "../../engine/rule-sets.js";
import { statusOf } from "../../engine/status.js";
import { createAddress } from "../../store/address.js";
import { opensGame } from "../../store/events.js";
import { bookmarkOf, isUnfinished } from "../../store/games.js";
import { offers } from "../../store/settings.js";
import { dayLabel, gameArguments, rulesTitle } from "../../ui/names.js";
import { t } from "../../ui/words.js";

/**
 * @import {App} from "../../app.js"
 * @import {Surroundings} from "../../store/address.js"
 * @import {Game} from "../../engine/game.js"
 * @typedef {ReturnType<typeof createOpener>} Opener
 */

/** From the last time zone to the first. */
const MOST_DAYS_AHEAD = 2;

/** @param {Game} game */
const goesOn = (game) => isUnfinished({ ...game, status: statusOf(positionOf(game)) });

/**
 * @param {Pick<App, "events" | "settings" | "saves" | "games" | "session" | "messages" | "dealer">} app
 */
export function createOpener({ events, settings, saves, games, session, messages, dealer }) {
  const { state, ownGame } = session;
  const address = createAddress({ events, session });
  /** The rule set that the bare address deals under. */
  const chosenRules = settings.add("rules", "open", Object.keys(RULE_SETS));

  /** A second New deal in a row must not drop the offer that the first one made. */
  function wayBack() {
    return state.ready && goesOn(ownGame()) ? ownGame().id : (address.entry().offer ?? null);
  }

  /** @type {(game: Game, surroundings?: Partial<Surroundings>, kind?: "new" | "reloaded") => void} */
  function open(game, { offer = wayBack(), partner = null } = {}, kind = "new") {
    session.begin(game, kind);
    const offered = offer && offer !== game.id ? saves.load(offer) : undefined;
    address.show(game, { offer: offered?.id ?? null, partner });
    if (offered && goesOn(offered)) offerToResume(offered);
    games.forgetOldest(game.id);
  }

  const dropOffer = () => address.show(ownGame(), { offer: null });

  /** @param {Game} game */
  function offerToResume(game) {
    const details = {
      ...gameArguments(game.deal, game.notes.daily && dayLabel(game.notes.daily)),
      rules: rulesTitle(game.rules),
      moves: movesOf(game).length,
    };
    const resume = {
      label: t("resume"),
      primary: true,
      run: () => open(saves.load(game.id) ?? game),
    };
    const options = { id: "resume", patience: 1, onDismiss: dropOffer };
    messages.showBar(t("offer-to-resume", details), [resume], options);
  }

  /**
   * Opens a deal once it has been picked, unless the player has gone to another game meanwhile.
   * @type {(picking: ReturnType<App["dealer"]["pick"]>, surroundings?: Partial<Surroundings>) => Promise<void>}
   */
  async function openPicked(picking, surroundings) {
    const { id } = state.game;
    const { deal, notice } = await picking;
    if (id !== state.game.id) return;
    if (deal) open(deal.notes?.daily ? games.forDaily(deal) : createGame(deal), surroundings);
    if (notice) messages.say(notice);
  }

  /** @type {(rules?: string, surroundings?: Partial<Surroundings>) => Promise<void>} */
  const newDeal = (rules = ownGame().rules, surroundings = {}) =>
    openPicked(dealer.pick(rules), surroundings);

  /** A link's day counts if it has come somewhere on Earth, and this is its deal. @type {(given: Partial<Game>, day: string) => Promise<Game | undefined>} */
  async function dailyGame({ deal, rules = "" }, day) {
    if (!offers("daily") || daysBetween(today(), day) > MOST_DAYS_AHEAD) return undefined;
    const daily = deal && (await dealer.asDaily(rules, deal, [day]));
    return daily ? games.forDaily(daily) : undefined;
  }

  /**
   * Opens a deal, a position or moves from elsewhere, at the player's game of it if there is one.
   * @type {(given: Partial<Game>, link?: {beat?: string, daily?: string}, surroundings?: Partial<Surroundings>) => Promise<void>}
   */
  async function openGiven(given, { beat, daily } = {}, surroundings = {}) {
    if (given.steps?.length) return open(games.forLink(given), surroundings);
    const game = (daily && (await dailyGame(given, daily))) || games.forDeal(given);
    if (readRival(beat)) game.notes.rival = beat;
    open(game, surroundings);
    if (beat && !readRival(beat)) messages.showBar(t("rival.unreadable"), [], { id: "bad-link" });
  }

  /** @param {ReturnType<typeof readLink>} link */
  async function follow({ deal, rules: linkRules, moves, beat, daily }) {
    const rules = linkRules ?? "open";
    const { id, notes = {}, offer, partner } = address.entry();
    const before = id && !moves.length ? games.forBookmark({ id, deal, rules, notes }) : undefined;
    if (before?.deal === deal && (!deal || before.rules === rules)) {
      open(before, { offer, partner }, "reloaded");
    } else if (deal && moves.length) {
      const game = games.forLink({ deal, rules, steps: moves });
      open(game, { offer: games.toResume({ deal, rules, except: game.id })?.id ?? null });
    } else if (deal) {
      await openGiven({ deal, rules }, { beat, daily }, { offer: null });
    } else {
      await newDeal(linkRules ?? chosenRules.get(), { offer: games.toResume()?.id ?? null });
    }
  }

  // With the drawing, since a reload may come before the rest of a move is done.
  events.on("show", (change) => {
    const { id, offer } = address.entry();
    // A game takes a new id when it forks.
    if (!opensGame(change) && !state.aside && (offer || id !== state.game.id)) dropOffer();
  });

  return {
    open,
    newDeal,
    openGiven,

    /** For a game that has been deleted. @param {string} id */
    withdrawOffer(id) {
      if (address.entry().offer !== id) return;
      messages.closeBar("resume");
      dropOffer();
    },

    openDaily: (day = today()) => openPicked(dealer.daily(ownGame().rules, day)),

    /** Switching back always returns to the very game that was left. @param {string} rules */
    switchRules(rules) {
      session.comeBack();
      chosenRules.set(rules);
      if (rules === state.game.rules) return;
      const { deal, notes } = state.game;
      const { partner } = address.entry();
      const surroundings = { partner: bookmarkOf(state.game) };
      const left = partner?.rules === rules && games.forBookmark(partner);
      if (left) return open(left, surroundings);
      if (notes.daily) return openPicked(dealer.daily(rules, notes.daily), surroundings);
      // A winnable deal's number would promise nothing under other rules.
      const game =
        deal && !notes.grade ? games.forDeal({ deal, rules }) : games.toResume({ rules });
      return game ? open(game, surroundings) : newDeal(rules, surroundings);
    },

    /** Opens the first game of a visit. */
    async followAddress() {
      try {
        await follow(readLink(location.href));
      } catch (error) {
        const saved = games.toResume();
        if (saved) open(saved);
        else await newDeal(chosenRules.get());
        const text = t(saved ? "bad-link.saved" : "bad-link.fresh", { cause: causeOf(error) });
        messages.showBar(text, [], { id: "bad-link" });
      }
    },
  };
}
