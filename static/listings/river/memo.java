import java.util.*;

class Solution {
    Set<Integer> there = new HashSet<>();
    Set<List<Integer>> memo = new HashSet<>();
    int end;

    public boolean canCross(int[] stones) {
        for (int stone : stones) there.add(stone);
        end = stones[stones.length - 1];
        return there.contains(0) && cross(0, 0); // @Starts @CannotStart
    }

    boolean cross(int stone, int last) {
        if (stone == end) return true; // @Crosses
        if (memo.contains(List.of(stone, last))) return false; // @Recalls
        for (int jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
            if (!there.contains(stone + jump)) continue; // @Misses
            if (cross(stone + jump, jump)) { // @Lands
                return true;
            }
        }
        memo.add(List.of(stone, last));
        return false; // @Fails @GivesUp
    }
}
