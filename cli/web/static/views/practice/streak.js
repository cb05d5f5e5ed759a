// The streak and the level, which only this browser knows.

import { keep, kept } from "../../frame/storage.js";

export const LEVELS = [1, 2, 3, 4, 5];
const WINS_A_LEVEL = 2;
const MOST_REMEMBERED = 300;

export const standing = () => ({
  streak: 0,
  best: 0,
  level: 1,
  wins: 0,
  tried: [],
  ...kept("practice"),
});

/** Only the first result of a puzzle counts, so a reload or a second try changes nothing. */
export function countResult({ position, level: its }, isSolved) {
  const before = standing();
  if (before.tried.includes(position)) return;
  const streak = isSolved ? before.streak + 1 : 0;
  // Solving an easier puzzle, or failing a harder one, says nothing about the level.
  let { level, wins } = before;
  if (isSolved && its >= level) wins += 1;
  if (!isSolved && its <= level) [level, wins] = [Math.max(level - 1, LEVELS[0]), 0];
  if (wins >= WINS_A_LEVEL) [level, wins] = [Math.min(level + 1, LEVELS.at(-1)), 0];
  const tried = [...before.tried, position].slice(-MOST_REMEMBERED);
  keep("practice", { streak, best: Math.max(before.best, streak), level, wins, tried });
}
