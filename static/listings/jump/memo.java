import java.util.*;

class Solution {
    static final int INF = 1_000_000_000;
    Map<Integer, Integer> memo = new HashMap<>();

    public int jump(int[] nums) {
        int jumps = fewest(nums, nums.length - 1); // @Starts
        return jumps == INF ? -1 : jumps; // @Ends
    }

    int fewest(int[] nums, int j) {
        if (j == 0) return 0; // @IsStart
        if (memo.containsKey(j)) return memo.get(j); // @Recalls
        int best = INF;
        for (int i = 0; i < j; i++) {
            if (i + nums[i] >= j) {
                best = Math.min(best, fewest(nums, i) + 1); // @Asks
            }
        }
        memo.put(j, best);
        return best; // @Answers
    }
}
