function badSensor(sensor1, sensor2) {
  function fits(faulty, sound, first) {
    for (let i = first; i + 1 < faulty.length; i++) {
      if (faulty[i] !== sound[i + 1]) { // @Checks
        return false;
      }
    }
    return true;
  }
  let first = 0;
  while (first < sensor1.length && sensor1[first] === sensor2[first]) { // @Compares
    first++;
  }
  if (first === sensor1.length) return -1; // @FindsNone
  const one = fits(sensor1, sensor2, first); // @TestsOne
  const two = fits(sensor2, sensor1, first); // @TestsTwo
  return one === two ? -1 : one ? 1 : 2; // @Concludes
}
