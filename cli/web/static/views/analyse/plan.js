// Following a hint's plan, card by card.

import { inSuit } from "../../parts/cards.js";

/**
 * Where the `cards` lead in the plan's tree: the `plays` made, the `step` come to, and the `next`
 * plays that it has, the likeliest first.
 */
export function walk(tree, cards) {
  // A step stands for the cards that are alike, too. Once one of them is played, the two swap names.
  const names = {};
  const real = (card) => names[card] ?? card;
  const choices = (steps) =>
    steps.flatMap((step) =>
      [step.card, ...step.alike].map((written) => ({ step, written, card: real(written) })),
    );
  const plays = [];
  let [step, next] = [null, choices([tree])];
  for (const card of cards) {
    const choice = next.find((each) => each.card === card);
    ({ step } = choice);
    [names[choice.written], names[step.card]] = [real(step.card), card];
    plays.push({ seat: step.seat, card, winner: step.winner });
    if (step.winner && settleWinner(plays) !== step.winner) step = { cut: true, then: [] };
    next = choices(step.then);
  }
  return { plays, step, next: next.map(({ step: { seat }, card }) => ({ seat, card })) };
}

/** With cards swapped, a trick may go to the other defender, for which the tree has no step. */
function settleWinner(plays) {
  const [last, trick] = [plays.at(-1), plays.slice(-4)];
  const suit = trick.find(({ seat }) => seat === last.winner)?.card[0];
  const [highest] = inSuit(
    trick.map(({ card }) => card),
    suit,
  );
  last.winner = trick.find(({ card }) => card === highest)?.seat ?? last.winner;
  return last.winner;
}

/** A Position of the API after the `plays` of a walk. Only the hands that are seen stay true. */
export function after(position, plays, toPlay) {
  let { trick, tricks, won, hands } = position;
  for (const { seat, card, winner } of plays) {
    hands = { ...hands, [seat]: hands[seat].filter((held) => held !== card) };
    trick = { plays: [...trick.plays, { seat, card }], winner };
    if (!winner) continue;
    const side = position.sides[winner];
    [tricks, trick, won] = [[...tricks, trick], { plays: [] }, { ...won, [side]: won[side] + 1 }];
  }
  return { ...position, trick, tricks, won, hands, to_play: toPlay };
}
