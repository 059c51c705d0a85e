function swapTeams(frogs, toads) {
  // A pad holds the way that its animal moves, and the gap holds 0.
  const pads = [...Array(frogs).fill(1), 0, ...Array(toads).fill(-1)];
  const moves = [];
  let gap = frogs, way = 1; // @Starts
  for (let turn = 1; turn <= frogs + toads + 1; turn++, way = -way) {
    const [own, other] = way === 1 ? [frogs, toads] : [toads, frogs];
    const run = Math.min(turn, frogs + toads + 2 - turn, own, other + 2);
    for (let made = 0; made < run; made++) {
      const start = pads[gap - way] === way ? gap - way : gap - 2 * way;
      [pads[start], pads[gap]] = [0, way];
      moves.push([start, gap]); // @Moves
      gap = start;
    }
  }
  return moves;
}
