function canJump(nums) {
  let goal = nums.length - 1; // @Starts
  for (let i = goal - 1; i >= 0; i--) {
    if (i + nums[i] >= goal) { // @FallsShort
      goal = i; // @Reaches
    }
  }
  return goal === 0; // @Ends
}
