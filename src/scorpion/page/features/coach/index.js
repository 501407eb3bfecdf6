/** What the player can ask of the coach, in the menu and for other features to offer. */

/**
 * @typedef {Record<"canIWin" | "showMe" | "review" | "rewind", import("../../ui/dom.js").Command>} Advice
 */

/** @type {(app: import("../../app.js").App, board: import("../../board/index.js").Board) => Advice} */
export function installCoach(app, board) {
  const { session, menu, later, coach } = app;
  const verdictsWanted = menu.addSwitch({
    key: "verdicts",
    label: "Say after every move if I can still win",
    initial: false,
    shown: coach.isHere,
  });
  const advisor = later.part(async () => {
    const { createAdvisor } = await import("./advisor.js");
    return createAdvisor(app, board, advice, verdictsWanted);
  });

  /** @type {Advice} */
  const advice = {
    canIWin: {
      label: "Can I still win?",
      icon: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",
      run: later.action(advisor, ({ giveVerdict }) => giveVerdict()),
    },
    showMe: {
      label: "Show me",
      icon: "M8 5v14l11-7z",
      run: later.action(advisor, ({ showMe }) => showMe()),
    },
    review: {
      label: "Review",
      icon: "M3 7h8v10h10M7 4v6M16 14v6",
      run: later.action(advisor, ({ openReview }) => openReview()),
    },
    rewind: {
      label: "Rewind",
      icon: "M11 6v12l-8-6zM21 6v12l-8-6z",
      run: later.action(advisor, ({ rewind }) => rewind()),
    },
  };

  const inPlay = () => coach.isHere() && session.state.status === "playing" && !session.state.aside;
  const section = "This game";
  menu.addEntry({ ...advice.canIWin, section, order: 20, shown: inPlay });
  menu.addEntry({ ...advice.showMe, section, order: 21, shown: inPlay });
  menu.addEntry({ ...advice.review, section, order: 22, shown: coach.isHere });
  return advice;
}
