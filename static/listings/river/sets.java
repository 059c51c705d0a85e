import java.util.*;

class Solution {
    public boolean canCross(int[] stones) {
        if (stones[0] != 0) return false; // @CannotStart
        Map<Integer, Set<Integer>> arrivals = new HashMap<>();
        for (int stone : stones) arrivals.put(stone, new TreeSet<>());
        arrivals.get(0).add(0); // @Starts
        for (int stone : stones) {
            for (int last : arrivals.get(stone)) { // @Skips
                for (int jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
                    if (arrivals.containsKey(stone + jump)) { // @Misses
                        arrivals.get(stone + jump).add(jump); // @Adds @HasIt
                    }
                }
            }
        }
        return !arrivals.get(stones[stones.length - 1]).isEmpty(); // @Ends
    }
}
