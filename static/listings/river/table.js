function canCross(stones) {
  if (stones[0] !== 0) return false; // @CannotStart
  // For each stone j, the stones i from which the frog can jump to it.
  const can = new Map(stones.map((j) => [j, new Set()])); // @Starts
  for (const j of stones) {
    if (j === 1) { // @FillsFirstRow
      can.get(j).add(0);
    }
  }
  for (let row = 1; row < stones.length; row++) {
    const i = stones[row], from = can.get(i);
    for (const j of stones.slice(row + 1)) {
      const jump = j - i, p = i - jump;
      if (from.has(p - 1) || from.has(p) || from.has(p + 1)) { // @Fills
        can.get(j).add(i);
      }
    }
  }
  return can.get(stones.at(-1)).size > 0; // @Ends
}
