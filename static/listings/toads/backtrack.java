import java.util.*;

class Solution {
    // A pad holds the way that its animal moves, and the gap holds 0.
    int[] pads, goal;
    Deque<int[]> path = new ArrayDeque<>();

    public int[][] swapTeams(int frogs, int toads) {
        pads = new int[frogs + toads + 1];
        goal = new int[frogs + toads + 1];
        Arrays.setAll(pads, pad -> Integer.compare(frogs, pad));
        Arrays.setAll(goal, pad -> Integer.compare(pad, toads));
        if (!search(frogs)) { // @Starts
            return new int[0][]; // @Fails
        }
        return path.toArray(new int[0][]); // @Succeeds
    }

    boolean search(int gap) {
        if (Arrays.equals(pads, goal)) return true; // @ReachesGoal
        for (int start = Math.max(0, gap - 2); start < Math.min(gap + 3, pads.length); start++) {
            int way = start < gap ? 1 : -1;
            if (pads[start] != way || pads[start + way] == way) continue;
            pads[start] = 0;
            pads[gap] = way;
            path.addLast(new int[] {start, gap});
            if (search(start)) { // @Tries @MeetsDeadEnd
                return true;
            }
            path.removeLast();
            pads[gap] = 0;
            pads[start] = way; // @Cancels
        }
        return false;
    }
}
