class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        jumps = left = right = 0  # @Starts
        while right < last:
            farthest = right
            for i in range(left, right + 1):
                farthest = max(farthest, i + nums[i])  # @Looks
            if farthest == right:
                return -1  # @IsStuck
            jumps, left, right = jumps + 1, right + 1, farthest  # @Advances
        return jumps  # @Ends
