class Solution {
    public boolean canCross(int[] cells) {
        int n = cells.length, longest = (int) Math.sqrt(2 * n);
        boolean[][] can = new boolean[n][longest + 2];
        can[0][0] = cells[0] == 1; // @Starts @CannotStart
        for (int cell = 1; cell < n; cell++) {
            if (cells[cell] == 0) continue; // @Skips
            for (int jump = 1; jump <= Math.min(cell, longest); jump++) {
                boolean[] from = can[cell - jump];
                can[cell][jump] = from[jump - 1] || from[jump] || from[jump + 1]; // @Fills
            }
        }
        for (boolean arrives : can[n - 1]) if (arrives) return true; // @Ends
        return false;
    }
}
