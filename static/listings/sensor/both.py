class Solution:
    def badSensor(self, sensor1: list[int], sensor2: list[int]) -> int:
        def fits(faulty: list[int], sound: list[int], first: int) -> bool:
            for i in range(first, len(faulty) - 1):
                if faulty[i] != sound[i + 1]:  # @Checks
                    return False
            return True

        first = 0
        while first < len(sensor1) and sensor1[first] == sensor2[first]:  # @Compares
            first += 1
        if first == len(sensor1):
            return -1  # @FindsNone
        one = fits(sensor1, sensor2, first)  # @TestsOne
        two = fits(sensor2, sensor1, first)  # @TestsTwo
        return -1 if one == two else 1 if one else 2  # @Concludes
