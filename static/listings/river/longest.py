class Solution:
    def canCross(self, stones: list[int]) -> bool:
        if stones[0] != 0:
            return False  # @CannotStart
        there = set(stones)
        stone = last = 0  # @Starts
        while stone != stones[-1]:
            jumps = [k for k in (last - 1, last, last + 1) if k > 0 and stone + k in there]
            if not jumps:
                return False  # @GivesUp
            stone, last = stone + max(jumps), max(jumps)  # @Jumps
        return True  # @Crosses
