class Solution:
    def largestSubarray(self, nums: list[int], k: int) -> list[int]:
        best, top = 0, nums[0]  # @Starts
        for start in range(1, len(nums) - k + 1):
            if nums[start] > top:  # @Looks
                best, top = start, nums[start]  # @Prefers
        # The problem promises distinct values, so no other start holds top.
        return nums[best : best + k]  # @Answers @FindsTie
