function jump(nums) {
  const last = nums.length - 1;
  const fewest = [0, ...Array(last).fill(Infinity)]; // @Starts
  for (let i = 0; i < last; i++) {
    if (fewest[i] === Infinity) continue; // @Skips
    for (let j = i + 1; j <= Math.min(i + nums[i], last); j++) {
      fewest[j] = Math.min(fewest[j], fewest[i] + 1); // @Offers
    }
  }
  return fewest[last] === Infinity ? -1 : fewest[last]; // @Ends
}
