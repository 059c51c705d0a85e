import java.util.*;

class Solution {
    public int[][] swapTeams(int frogs, int toads) {
        // A pad holds the way that its animal moves, and the gap holds 0.
        int[] pads = new int[frogs + toads + 1];
        Arrays.setAll(pads, pad -> Integer.compare(frogs, pad));
        List<int[]> moves = new ArrayList<>();
        int gap = frogs, way = 1; // @Starts
        for (int turn = 1; turn <= frogs + toads + 1; turn++, way = -way) {
            int own = way == 1 ? frogs : toads, other = frogs + toads - own;
            int run = Math.min(Math.min(turn, frogs + toads + 2 - turn), Math.min(own, other + 2));
            for (int made = 0; made < run; made++) {
                int start = pads[gap - way] == way ? gap - way : gap - 2 * way;
                pads[start] = 0;
                pads[gap] = way;
                moves.add(new int[] {start, gap}); // @Moves
                gap = start;
            }
        }
        return moves.toArray(new int[0][]);
    }
}
