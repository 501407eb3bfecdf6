/** Where a game's win was lost, and why. */

import { message } from "../engine/message.js";
import { cardArgument, moveArguments } from "../engine/phrases.js";
import { faceOf } from "../engine/rule-sets.js";
import { DEAL } from "../engine/rules.js";
import { cardIn, gameOf, moveIn, NOTHING, replayed } from "./kernel.js";
import { readHabit, readOdds } from "./odds.js";

/**
 * @import {Playthrough} from "../engine/game.js"
 * @import {Ask, Known, Reader} from "./kernel.js"
 * @typedef {"undecided" | "winnable" | "unwinnable"} Verdict
 */

/** By the kernel's `Outcome`: its message, the finding, and the game's story. */
const OUTCOMES = [
  ["finding-won", "won", "story-won"],
  ["finding-still-winnable", "still winnable"],
  ["finding-never-winnable", "never winnable", "story-never-winnable"],
  ["finding-undecided", "undecided"],
  ["finding-lost-sometime", "undecided"],
  ["finding-mistake", "mistake", "story-mistake"],
  ["finding-bad-luck", "bad luck", "story-bad-luck"],
];
/** By the kernel's `Kind`, and by its `Said`. */
const KINDS = ["none", "target", "space", "reserve"];
const SAID = [
  "cause-none",
  "cause-gave-space",
  "cause-gave-target",
  "cause-topped",
  "cause-topped-later",
  "cause-moved-too-soon",
  "cause-reserve-fills",
  "cause-reserve-topped",
  "cause-reserve-topped-later",
  "cause-reserve-covered",
  "cause-too-soon",
  "cause-changed-landing",
  "cause-landing-fills",
  "cause-landing-tops",
  "cause-landing-covers",
  "cause-needed-space",
  "cause-move-first",
  "cause-deal-first",
];

/** @param {Playthrough} playthrough @param {Ask} ask @param {Known} options */
export async function review(playthrough, ask, options) {
  const read = await ask("review", gameOf(playthrough, options), options.winnable ? 1 : 0);
  return readFinding(playthrough, readVerdicts(playthrough, read), read);
}

/**
 * A review with each move's odds. `worst` is the number of the costliest mistake, and `focus` that
 * of the costliest before the game was lost. `chance` is the last position's.
 * @param {Playthrough} playthrough @param {Ask} ask @param {Known} options
 */
export async function story(playthrough, ask, options) {
  const { positions, moves } = playthrough;
  const read = await ask("review", gameOf(playthrough, options), options.winnable ? 1 : 0, 1);
  const known = readVerdicts(playthrough, read);
  const odds = moves.map((move, at) => readOdds(positions[at], move, read));
  const [chance, skill, luck, worst, focus] = read.numbers(5);
  const found = readFinding(playthrough, known, read);
  const lost = found.lost_at ?? 0;
  const habit = found.cause && readHabit(read);
  if (habit) Object.assign(odds[lost - 1], { habit, why: found.why });
  const id = OUTCOMES.find(([, finding]) => finding === found.finding)?.[2] ?? "story-so-far";
  const same = [0, found.finding === "mistake" ? lost : worst].includes(focus);
  const story = message(id, { worst, focus, lost, same: +same });
  return { ...found, odds, chance, skill, luck, worst: worst || null, focus: focus || null, story };
}

/** The odds of the last move alone. @param {Playthrough} playthrough @param {Ask} ask @param {Known} options */
export async function trial(playthrough, ask, { winnable }) {
  const { positions, moves } = playthrough;
  const read = await ask("weigh_last", gameOf(playthrough), winnable ? 1 : 0);
  const [verdict, last] = [readVerdicts(playthrough, read).pop(), moves.length - 1];
  return { verdict, odds: readOdds(positions[last], moves[last], read) };
}

/** @param {Playthrough} playthrough @param {Verdict[]} known @param {Reader} read */
function readFinding({ positions, moves }, known, read) {
  const [id, finding] = OUTCOMES[read.number()];
  const lostAt = known.indexOf("unwinnable");
  const [before, played] = [positions[lostAt - 1], moves[lostAt - 1]];
  const loss = known[lostAt - 1] === "winnable" ? readLoss(before, played, read) : null;
  function readTrap() {
    const [at, name] = read.numbers(2);
    return { at: at + 1, move: moveIn(positions[at], name) };
  }
  const traps = loss ? [] : read.rest(readTrap);
  const named = loss ? { number: lostAt, ...moveArguments(played, before) } : {};
  return {
    verdict: known[known.length - 1],
    finding,
    text: message(id, { ...named, traps: traps.length }),
    lost_at: loss || lostAt === 0 ? lostAt : null,
    ...(loss ?? { would_keep: [], why: [], cause: null, cause_cards: [], cause_tells: false }),
    traps,
    start: known[0],
    timeline: moves.map((move, i) => ({ move, verdict: known[i + 1] })),
  };
}

/** For each position. @param {Playthrough} playthrough @param {Ask} ask */
export const verdicts = async (playthrough, ask) =>
  readVerdicts(playthrough, await ask("verdicts", gameOf(playthrough)));

/** A review that does not ask whether the loss was luck, and so is quick. @param {Playthrough} playthrough @param {Ask} ask */
export async function loss(playthrough, ask) {
  const known = await verdicts(playthrough, ask);
  const [verdict, lostAt] = [known[known.length - 1], known.indexOf("unwinnable")];
  if (known[lostAt - 1] !== "winnable") return { verdict, loss: null };
  const [before, played] = [playthrough.positions[lostAt - 1], playthrough.moves[lostAt - 1]];
  const read = await ask("explain", gameOf({ positions: [before], moves: [played] }));
  return { verdict, loss: { lost_at: lostAt, ...readLoss(before, played, read) } };
}

/** @type {(playthrough: Playthrough, read: Reader) => Verdict[]} */
function readVerdicts({ positions }, read) {
  const [[winnable, lostAt, provedAt], line] = [read.numbers(3), read.list()];
  if (winnable) replayed(positions[provedAt], line);
  return positions.map((_, at) =>
    at < winnable ? "winnable" : at < lostAt ? "undecided" : "unwinnable",
  );
}

/** @param {import("../engine/rules.js").Position} before @param {string} played @param {Reader} read */
function readLoss(before, played, read) {
  const keeping = Array.from({ length: read.number() }, () => replayed(before, read.list())[0]);
  const [[kind, harm, moral], names, tells] = [read.numbers(5), read.numbers(3), read.number()];
  const cards = names.filter((name) => name !== NOTHING).map((name) => cardIn(before, name));
  // A sentence on what dealing did says already that a card was in the reserve.
  const [card, other, cover] = cards.map((card, i) =>
    i && played === DEAL && before.reserve.includes(card)
      ? faceOf(before.rules, card)
      : cardArgument(before, card),
  );
  const why = (kind ? [harm, moral] : [harm]).map((said) =>
    message(SAID[said], { card, other, cover, played: "yes" }),
  );
  return {
    would_keep: keeping,
    why,
    cause: KINDS[kind],
    cause_cards: cards,
    cause_tells: tells > 0,
  };
}
