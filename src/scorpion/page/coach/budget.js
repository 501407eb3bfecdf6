/** One allowance of nodes for all the searches that answer one question. */

/**
 * @import {Position} from "../engine/rules.js"
 * @import {Kernel} from "./kernel.js"
 * @typedef {ReturnType<typeof createBudget>} Budget
 */

/** @param {Kernel} kernel @param {number} nodes */
export function createBudget(kernel, nodes) {
  let left = nodes;

  /**
   * Solves a position on no more than one `share`-th of what is left.
   * @type {(position: Position, share?: number) => ReturnType<Kernel["solve"]>}
   */
  async function decide(position, share = 1) {
    if (left < share) return { verdict: "undecided", nodes: 0, moves: [], knot: [] };
    const solution = await kernel.solve(position, Math.floor(left / share));
    left -= solution.nodes;
    return solution;
  }

  return { kernel, decide };
}
