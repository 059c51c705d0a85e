function canCross(stones) {
  if (stones[0] !== 0) return false; // @CannotStart
  const arrivals = new Map(stones.map((stone) => [stone, new Set()]));
  arrivals.get(0).add(0); // @Starts
  for (const stone of stones) {
    for (const last of [...arrivals.get(stone)].reverse()) { // @Skips
      for (let jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
        if (arrivals.has(stone + jump)) { // @Misses
          arrivals.get(stone + jump).add(jump); // @Adds @HasIt
        }
      }
    }
  }
  return arrivals.get(stones.at(-1)).size > 0; // @Ends
}
