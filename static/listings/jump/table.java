import java.util.*;

class Solution {
    static final int INF = 1_000_000_000;

    public int jump(int[] nums) {
        int last = nums.length - 1;
        int[] fewest = new int[last + 1];
        Arrays.fill(fewest, 1, last + 1, INF); // @Starts
        for (int i = 0; i < last; i++) {
            if (fewest[i] == INF) continue; // @Skips
            for (int j = i + 1; j <= Math.min(i + nums[i], last); j++) {
                fewest[j] = Math.min(fewest[j], fewest[i] + 1); // @Offers
            }
        }
        return fewest[last] == INF ? -1 : fewest[last]; // @Ends
    }
}
