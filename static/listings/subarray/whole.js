function largestSubarray(nums, k) {
  const n = nums.length;
  let best = 0; // @Starts
  for (let start = 1; start <= n - k; start++) {
    for (let offset = 0; offset < k; offset++) {
      if (nums[start + offset] === nums[best + offset]) continue; // @Ties
      if (nums[start + offset] > nums[best + offset]) { // @Loses
        best = start; // @Wins
      }
      break;
    }
  }
  return nums.slice(best, best + k); // @Answers
}
