from math import inf


class Solution:
    def jump(self, nums: list[int]) -> int:
        last = len(nums) - 1
        fewest = [0] + [inf] * last  # @Starts
        for i in range(last):
            if fewest[i] == inf:
                continue  # @Skips
            for j in range(i + 1, min(i + nums[i], last) + 1):
                fewest[j] = min(fewest[j], fewest[i] + 1)  # @Offers
        return -1 if fewest[last] == inf else fewest[last]  # @Ends
