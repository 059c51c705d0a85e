class Solution {
    public int badSensor(int[] sensor1, int[] sensor2) {
        int n = sensor1.length, first = 0;
        while (first < n && sensor1[first] == sensor2[first]) { // @Compares
            first++;
        }
        if (first == n) return -1; // @FindsNone
        boolean one = fits(sensor1, sensor2, first); // @TestsOne
        boolean two = fits(sensor2, sensor1, first); // @TestsTwo
        return one == two ? -1 : one ? 1 : 2; // @Concludes
    }

    boolean fits(int[] faulty, int[] sound, int first) {
        for (int i = first; i + 1 < faulty.length; i++) {
            if (faulty[i] != sound[i + 1]) { // @Checks
                return false;
            }
        }
        return true;
    }
}
