function largestSubarray(nums, k) {
  const n = nums.length;
  let best = 0, top = nums[0]; // @Starts
  for (let start = 1; start <= n - k; start++) {
    if (nums[start] > top) { // @Looks
      top = nums[start];
      best = start; // @Prefers
    }
  }
  // The problem promises distinct values. With a tie, only later values can decide.
  if (k > 1 && nums.slice(best + 1, n - k + 1).includes(top)) {
    return []; // The shortcut is unsafe. @FindsTie
  }
  return nums.slice(best, best + k); // @Answers
}
