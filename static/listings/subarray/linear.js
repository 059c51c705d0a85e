function largestSubarray(nums, k) {
  const n = nums.length;
  let best = 0, start = 0; // @Starts
  while (start <= n - k) {
    let behind = start, ahead = start + 1;
    while (ahead < n && nums[ahead] <= nums[behind]) { // @ReadsOn @FindsLarger
      behind = nums[ahead] === nums[behind] ? behind + 1 : start;
      ahead++;
    }
    const period = ahead - behind;
    while (start <= Math.min(behind, n - k)) {
      start += period;
      if (start <= n - k && ahead - start < k) { // @Skips
        best = start; // @Prefers
      }
    }
  }
  return nums.slice(best, best + k); // @Answers
}
