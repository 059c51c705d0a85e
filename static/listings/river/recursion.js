function canCross(stones) {
  const there = new Set(stones);
  function cross(stone, last) {
    if (stone === stones.at(-1)) return true; // @Crosses
    for (let jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
      if (!there.has(stone + jump)) continue; // @Misses
      if (cross(stone + jump, jump)) return true; // @Lands
    }
    return false; // @Fails @GivesUp
  }
  return cross(0, 0); // @Starts @CannotStart
}
