from math import inf


class Solution:
    def jump(self, nums: list[int]) -> int:
        def fewest(j: int) -> float:
            if j == 0:
                return 0  # @IsStart
            best = inf
            for i in range(j):
                if i + nums[i] >= j:
                    best = min(best, fewest(i) + 1)  # @Asks
            return best  # @Answers

        jumps = fewest(len(nums) - 1)  # @Starts
        return -1 if jumps == inf else jumps  # @Ends
