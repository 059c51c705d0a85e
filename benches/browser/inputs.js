// Large puzzles, the same at every run.
let seed = 1;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
export const list = (length, most) => Array.from({ length }, () => 1 + random(most));

/** So many `tenths` of the stones are next to the one before, and the end is out of reach, so that nothing can stop early. */
export function river(count, tenths = 9) {
  const stones = [0, 1, 2, 3];
  while (stones.length < count - 1) stones.push(stones.at(-1) + (random(10) < tenths ? 1 : 2));
  return JSON.stringify([...stones, 2 * stones.at(-1)]);
}

/** A run-up of 700 ever longer jumps, and then all stones: a wide river with many states. */
export function sparseRiver(count) {
  return JSON.stringify(Array.from({ length: count }, (_, index) => (index < 700 ? (index * (index + 1)) / 2 : 244_650 + index)).toSpliced(1, 1));
}

/** All stones to 1,999, and then a lone stone for each jump from 61 on, until the river is `width` wide. */
export function wideRiver(width) {
  const stones = Array.from({ length: 2000 }, (_, index) => index);
  for (let jump = 61; stones.at(-1) < width; jump++) stones.push(stones.at(-1) + jump);
  return JSON.stringify(stones.toSpliced(1, 1));
}

export function sensors(count) {
  const sensor1 = list(count, 100);
  return JSON.stringify({ sensor1, sensor2: [...sensor1.toSpliced(count / 2, 1), 0] });
}
