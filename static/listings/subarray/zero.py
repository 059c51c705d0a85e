class Solution:
    def largestSubarray(self, nums: list[int], k: int) -> list[int]:
        best, top = 0, 0  # @Starts
        for start in range(len(nums) - k + 1):
            if nums[start] > top:  # @Looks
                best, top = start, nums[start]  # @Prefers
        return nums[best : best + k]  # @Answers
