class Solution:
    def canJump(self, nums: list[int]) -> bool:
        goal = len(nums) - 1  # @Starts
        for i in range(goal - 1, -1, -1):
            if i + nums[i] >= goal:  # @FallsShort
                goal = i  # @Reaches
        return goal == 0  # @Ends
