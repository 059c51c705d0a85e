class Solution:
    def canCross(self, stones: list[int]) -> bool:
        if stones[0] != 0:
            return False  # @CannotStart
        can = set()  # @Starts
        for j in stones[1:]:
            if j == 1:  # @FillsFirstRow
                can.add((0, j))
        for row, i in enumerate(stones[1:], 1):
            for j in stones[row + 1 :]:
                jump = j - i
                p = i - jump
                if (p - 1, i) in can or (p, i) in can or (p + 1, i) in can:  # @Fills
                    can.add((i, j))
        return any((i, stones[-1]) in can for i in stones)  # @Ends
