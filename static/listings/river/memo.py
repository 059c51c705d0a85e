class Solution:
    def canCross(self, stones: list[int]) -> bool:
        there = set(stones)
        memo = set()

        def cross(stone: int, last: int) -> bool:
            if stone == stones[-1]:
                return True  # @Crosses
            if (stone, last) in memo:
                return False  # @Recalls
            for jump in range(max(1, last - 1), last + 2):
                if stone + jump not in there:
                    continue  # @Misses
                if cross(stone + jump, jump):  # @Lands
                    return True
            memo.add((stone, last))
            return False  # @Fails @GivesUp

        return 0 in there and cross(0, 0)  # @Starts @CannotStart
