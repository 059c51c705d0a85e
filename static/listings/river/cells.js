function canCross(cells) {
  if (cells[0] === 0) return false; // @CannotStart
  const longest = Math.floor(Math.sqrt(2 * cells.length));
  const can = cells.map(() => Array(longest + 2).fill(false));
  can[0][0] = true; // @Starts
  for (let cell = 1; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue; // @Skips
    for (let jump = 1; jump <= Math.min(cell, longest); jump++) {
      const from = can[cell - jump];
      can[cell][jump] = from[jump - 1] || from[jump] || from[jump + 1]; // @Fills
    }
  }
  return can.at(-1).includes(true); // @Ends
}
