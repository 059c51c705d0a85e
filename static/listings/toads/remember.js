function swapTeams(frogs, toads) {
  // A pad holds the way that its animal moves, and the gap holds 0.
  const pads = [...Array(frogs).fill(1), 0, ...Array(toads).fill(-1)];
  const goal = String([...pads].reverse());
  const path = [];
  const memo = new Set();
  function search(gap) {
    if (String(pads) === goal) return true; // @ReachesGoal
    if (memo.has(String(pads))) return false; // @Recalls
    for (let start = gap - 2; start <= gap + 2; start++) {
      const way = start < gap ? 1 : -1;
      if (pads[start] !== way || pads[start + way] === way) continue;
      [pads[start], pads[gap]] = [0, way];
      path.push([start, gap]);
      if (search(start)) { // @Tries @MeetsDeadEnd
        return true;
      }
      path.pop();
      [pads[start], pads[gap]] = [way, 0]; // @Cancels
    }
    memo.add(String(pads));
    return false;
  }
  if (!search(frogs)) { // @Starts
    return []; // @Fails
  }
  return path; // @Succeeds
}
