from math import isqrt


class Solution:
    def canCross(self, cells: list[int]) -> bool:
        if cells[0] == 0:
            return False  # @CannotStart
        longest = isqrt(2 * len(cells))
        can = [[False] * (longest + 2) for _ in cells]
        can[0][0] = True  # @Starts
        for cell in range(1, len(cells)):
            if cells[cell] == 0:
                continue  # @Skips
            for jump in range(1, min(cell, longest) + 1):
                can[cell][jump] = any(can[cell - jump][jump - 1 : jump + 2])  # @Fills
        return any(can[-1])  # @Ends
