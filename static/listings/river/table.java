import java.util.*;

class Solution {
    public boolean canCross(int[] stones) {
        if (stones[0] != 0) return false; // @CannotStart
        int n = stones.length;
        // For each stone j, the stones i from which the frog can jump to it.
        Map<Integer, Set<Integer>> can = new HashMap<>();
        for (int j : stones) can.put(j, new HashSet<>()); // @Starts
        for (int j : stones) {
            if (j == 1) { // @FillsFirstRow
                can.get(j).add(0);
            }
        }
        for (int row = 1; row < n; row++) {
            Set<Integer> from = can.get(stones[row]);
            for (int column = row + 1; column < n; column++) {
                int i = stones[row], j = stones[column], jump = j - i, p = i - jump;
                if (from.contains(p - 1) || from.contains(p) || from.contains(p + 1)) { // @Fills
                    can.get(j).add(i);
                }
            }
        }
        return !can.get(stones[n - 1]).isEmpty(); // @Ends
    }
}
