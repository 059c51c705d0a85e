function largestSubarray(nums, k) {
  const n = nums.length;
  let best = 0, top = nums[0]; // @Starts
  for (let start = 1; start <= n - k; start++) {
    if (nums[start] > top) { // @Looks
      top = nums[start];
      best = start; // @Prefers
    }
  }
  // The problem promises distinct values, so no other start holds top.
  return nums.slice(best, best + k); // @Answers @FindsTie
}
