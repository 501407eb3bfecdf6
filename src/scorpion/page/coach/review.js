/** Where a game's win was lost, and why. */

import { message } from "../engine/message.js";
import { cardArgument, moveArguments } from "../engine/phrases.js";
import { faceOf } from "../engine/rule-sets.js";
import { DEAL } from "../engine/rules.js";
import { cardIn, gameOf, moveIn, NOTHING, replayed } from "./kernel.js";

/**
 * @import {Playthrough} from "../engine/game.js"
 * @import {Ask, Reader} from "./kernel.js"
 * @typedef {"undecided" | "winnable" | "unwinnable"} Verdict
 */

/** By the kernel's `Outcome`: its message, and the finding. */
const OUTCOMES = [
  ["finding-won", "won"],
  ["finding-still-winnable", "still winnable"],
  ["finding-never-winnable", "never winnable"],
  ["finding-undecided", "undecided"],
  ["finding-lost-sometime", "undecided"],
  ["finding-mistake", "mistake"],
  ["finding-bad-luck", "bad luck"],
];
/** By the kernel's `Kind`, and its `Said`. */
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

/** @param {Playthrough} playthrough @param {Ask} ask @param {{winnable?: boolean}} options */
export async function review(playthrough, ask, { winnable }) {
  const { positions, moves } = playthrough;
  const read = await ask("review", gameOf(playthrough), winnable ? 1 : 0);
  const known = readVerdicts(playthrough, read);
  const [id, finding] = OUTCOMES[read.number()];
  const lostAt = known.indexOf("unwinnable");
  const [before, played] = [positions[lostAt - 1], moves[lostAt - 1]];
  const loss = known[lostAt - 1] === "winnable" ? readLoss(before, played, read) : null;
  const traps = read.rest(() => {
    const [at, name] = read.numbers(2);
    return { at: at + 1, move: moveIn(positions[at], name) };
  });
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
export async function judge(playthrough, ask) {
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
