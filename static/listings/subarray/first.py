class Solution:
    def largestSubarray(self, nums: list[int], k: int) -> list[int]:
        best, top = 0, nums[0]  # @Starts
        for start in range(1, len(nums) - k + 1):
            if nums[start] > top:  # @Looks
                best, top = start, nums[start]  # @Prefers
        # The problem promises distinct values. With a tie, only later values can decide.
        if k > 1 and top in nums[best + 1 : len(nums) - k + 1]:
            return []  # The shortcut is unsafe. @FindsTie
        return nums[best : best + k]  # @Answers
