function canCross(stones) {
  const there = new Set(stones);
  function cross(stone, last) {
    if (stone === stones.at(-1)) return true; // @Crosses
    for (let jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
      if (!there.has(stone + jump)) continue; // @Misses
      if (cross(stone + jump, jump)) { // @Lands
        return true;
      }
    }
    return false; // @Fails @GivesUp
  }
  return there.has(0) && cross(0, 0); // @Starts @CannotStart
}
