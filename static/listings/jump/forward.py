class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        at = jumps = 0  # @Starts
        while at + nums[at] < last:
            best = at
            for j in range(at + 1, at + nums[at] + 1):
                if j + nums[j] > best + nums[best]:  # @Looks
                    best = j  # @Prefers
            if best == at:
                return -1  # @IsStuck
            at, jumps = best, jumps + 1  # @Jumps
        return jumps + 1 if at < last else jumps  # @Arrives
