class Solution:
    def largestSubarray(self, nums: list[int], k: int) -> list[int]:
        n = len(nums)
        best = start = 0  # @Starts
        while start <= n - k:
            behind, ahead = start, start + 1
            while ahead < n and nums[ahead] <= nums[behind]:  # @ReadsOn @FindsLarger
                behind = behind + 1 if nums[ahead] == nums[behind] else start
                ahead += 1
            period = ahead - behind
            while start <= min(behind, n - k):
                start += period
                if start <= n - k and ahead - start < k:  # @Skips
                    best = start  # @Prefers
        return nums[best : best + k]  # @Answers
