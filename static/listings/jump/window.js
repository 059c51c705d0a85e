function jump(nums) {
  const last = nums.length - 1;
  let jumps = 0, left = 0, right = 0; // @Starts
  while (right < last) {
    let farthest = right;
    for (let i = left; i <= right; i++) {
      farthest = Math.max(farthest, i + nums[i]); // @Looks
    }
    if (farthest === right) return -1; // @IsStuck
    jumps++;
    left = right + 1;
    right = farthest; // @Advances
  }
  return jumps; // @Ends
}
