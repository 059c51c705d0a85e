class Solution {
    public boolean canCross(int[] cells) {
        if (cells[0] == 0) return false; // @CannotStart
        int n = cells.length, longest = (int) Math.sqrt(2 * n);
        boolean[][] can = new boolean[n][longest + 2];
        can[0][0] = true; // @Starts
        for (int cell = 1; cell < n; cell++) {
            if (cells[cell] == 0) continue; // @Skips
            for (int jump = 1; jump <= Math.min(cell, longest); jump++) {
                boolean[] from = can[cell - jump];
                can[cell][jump] = from[jump - 1] || from[jump] || from[jump + 1]; // @Fills
            }
        }
        boolean crosses = false;
        for (boolean arrives : can[n - 1]) crosses |= arrives;
        return crosses; // @Ends
    }
}
