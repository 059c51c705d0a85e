class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        at = jumps = 0  # @Starts
        while at < last:
            if nums[at] == 0:
                return -1  # @GivesUp
            at, jumps = min(at + nums[at], last), jumps + 1  # @Jumps
        return jumps  # @Arrives
