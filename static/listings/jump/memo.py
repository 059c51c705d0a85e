from math import inf


class Solution:
    def jump(self, nums: list[int]) -> int:
        memo = {}

        def fewest(j: int) -> float:
            if j == 0:
                return 0  # @IsStart
            if j in memo:
                return memo[j]  # @Recalls
            best = inf
            for i in range(j):
                if i + nums[i] >= j:
                    best = min(best, fewest(i) + 1)  # @Asks
            memo[j] = best
            return best  # @Answers

        jumps = fewest(len(nums) - 1)  # @Starts
        return -1 if jumps == inf else jumps  # @Ends
