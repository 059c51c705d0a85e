class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        at = jumps = 0  # @Starts
        while at < last:
            if nums[at] == 0:
                return -1  # @GivesUp
            within = range(min(at + nums[at], last), at, -1)
            to = last if last in within else max(within, key=lambda j: nums[j])
            at, jumps = to, jumps + 1  # @Jumps
        return jumps  # @Arrives
