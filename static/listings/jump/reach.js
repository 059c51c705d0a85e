function canJump(nums) {
  const n = nums.length;
  let reach = 0; // @Starts
  for (let i = 0; i < n; i++) {
    if (i > reach) return false; // @IsStuck
    reach = Math.max(reach, i + nums[i]); // @Looks
  }
  return true; // @Ends
}
