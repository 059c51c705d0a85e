class Solution:
    def swapTeams(self, frogs: int, toads: int) -> list[list[int]]:
        # A pad holds the way that its animal moves, and the gap holds 0.
        pads = [1] * frogs + [0] + [-1] * toads
        goal = pads[::-1]
        path = []
        memo = set()

        def search(gap: int) -> bool:
            if pads == goal:
                return True  # @ReachesGoal
            if tuple(pads) in memo:
                return False  # @Recalls
            for start in range(max(0, gap - 2), min(gap + 3, len(pads))):
                way = 1 if start < gap else -1
                if pads[start] != way or pads[start + way] == way:
                    continue
                pads[start], pads[gap] = 0, way
                path.append([start, gap])
                if search(start):  # @Tries @MeetsDeadEnd
                    return True
                path.pop()
                pads[start], pads[gap] = way, 0  # @Cancels
            memo.add(tuple(pads))
            return False

        if not search(frogs):  # @Starts
            return []  # @Fails
        return path  # @Succeeds
