class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0  # @Starts
        for i in range(len(nums)):
            if i > reach:
                return False  # @IsStuck
            reach = max(reach, i + nums[i])  # @Looks
        return True  # @Ends
