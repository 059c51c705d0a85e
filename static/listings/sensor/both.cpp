#include <vector>
using namespace std;

class Solution {
public:
    int badSensor(vector<int>& sensor1, vector<int>& sensor2) {
        int n = sensor1.size(), first = 0;
        while (first < n && sensor1[first] == sensor2[first]) { // @Compares
            first++;
        }
        if (first == n) return -1; // @FindsNone
        bool one = fits(sensor1, sensor2, first); // @TestsOne
        bool two = fits(sensor2, sensor1, first); // @TestsTwo
        return one == two ? -1 : one ? 1 : 2; // @Concludes
    }

    bool fits(vector<int>& faulty, vector<int>& sound, int first) {
        for (size_t i = first; i + 1 < faulty.size(); i++) {
            if (faulty[i] != sound[i + 1]) { // @Checks
                return false;
            }
        }
        return true;
    }
};
