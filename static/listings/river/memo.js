function canCross(stones) {
  const there = new Set(stones);
  const memo = new Set();
  function cross(stone, last) {
    if (stone === stones.at(-1)) return true; // @Crosses
    if (memo.has(`${stone} ${last}`)) return false; // @Recalls
    for (let jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
      if (!there.has(stone + jump)) continue; // @Misses
      if (cross(stone + jump, jump)) { // @Lands
        return true;
      }
    }
    memo.add(`${stone} ${last}`);
    return false; // @Fails @GivesUp
  }
  return there.has(0) && cross(0, 0); // @Starts @CannotStart
}
