function jump(nums) {
  const memo = new Map();
  function fewest(j) {
    if (j === 0) return 0; // @IsStart
    if (memo.has(j)) return memo.get(j); // @Recalls
    let best = Infinity;
    for (let i = 0; i < j; i++) {
      if (i + nums[i] >= j) {
        best = Math.min(best, fewest(i) + 1); // @Asks
      }
    }
    memo.set(j, best);
    return best; // @Answers
  }
  const jumps = fewest(nums.length - 1); // @Starts
  return jumps === Infinity ? -1 : jumps; // @Ends
}
