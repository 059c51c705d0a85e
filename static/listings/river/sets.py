class Solution:
    def canCross(self, stones: list[int]) -> bool:
        if stones[0] != 0:
            return False  # @CannotStart
        arrivals = {stone: set() for stone in stones}
        arrivals[0].add(0)  # @Starts
        for stone in stones[:-1]:
            for last in sorted(arrivals[stone]):  # @Skips
                for jump in range(max(1, last - 1), last + 2):
                    if stone + jump in arrivals:  # @Misses
                        arrivals[stone + jump].add(jump)  # @Adds @HasIt
        return len(arrivals[stones[-1]]) > 0  # @Ends
