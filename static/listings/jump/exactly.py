class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        at = jumps = 0  # @Starts
        while at < last:
            if nums[at] == 0 or at + nums[at] > last:
                return -1  # @GivesUp
            at, jumps = at + nums[at], jumps + 1  # @Jumps
        return jumps  # @Arrives
