class Solution:
    def largestSubarray(self, nums: list[int], k: int) -> list[int]:
        best = 0  # @Starts
        for start in range(1, len(nums) - k + 1):
            for offset in range(k):
                if nums[start + offset] == nums[best + offset]:
                    continue  # @Ties
                if nums[start + offset] > nums[best + offset]:  # @Loses
                    best = start  # @Wins
                break
        return nums[best : best + k]  # @Answers
