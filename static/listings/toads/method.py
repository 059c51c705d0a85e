class Solution:
    def swapTeams(self, frogs: int, toads: int) -> list[list[int]]:
        # A pad holds the way that its animal moves, and the gap holds 0.
        pads = [1] * frogs + [0] + [-1] * toads
        gap, way, moves = frogs, 1, []  # @Starts
        for turn in range(1, frogs + toads + 2):
            own, other = (frogs, toads) if way == 1 else (toads, frogs)
            run = min(turn, frogs + toads + 2 - turn, own, other + 2)
            for _ in range(run):
                start = gap - way if pads[gap - way] == way else gap - 2 * way
                pads[start], pads[gap] = 0, way
                moves.append([start, gap])  # @Moves
                gap = start
            way = -way
        return moves
