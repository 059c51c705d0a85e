// What a page in plain JavaScript would run, from text to one figure. Evaluated in the browser.
window.peers = {
  /** The usual solution: for each stone, the set of jumps that arrive. Gives the farthest stone. */
  setsOfJumps(text) {
    const stones = JSON.parse(text);
    const jumpsTo = new Map(stones.map((stone) => [stone, new Set(stone === 0 ? [0] : [])]));
    for (const stone of stones) {
      for (const before of jumpsTo.get(stone)) {
        for (let jump = before + 1; jump >= before - 1 && jump > 0; jump--) jumpsTo.get(stone + jump)?.add(jump);
      }
    }
    return stones.findLast((stone) => jumpsTo.get(stone).size > 0);
  },

  /** The fewest jumps to each (position, jump), in a ring of 512 typed rows. Gives the farthest stone. */
  ringOfRows(text) {
    const RING = 512;
    const NONE = 65535;
    const fewest = new Uint16Array(RING * RING).fill(NONE);
    fewest[0] = 0;
    let previous = 0;
    let farthest = 0;
    for (const stone of JSON.parse(text).slice(1)) {
      const longest = Math.floor(Math.sqrt(2 * stone));
      if (stone - previous > longest) break;
      while (previous < stone) {
        const start = (++previous % RING) * RING;
        fewest.fill(NONE, start, start + longest + 2);
      }
      const here = (stone % RING) * RING;
      for (let jump = 1; jump <= longest; jump++) {
        const there = ((stone - jump) & (RING - 1)) * RING + jump;
        const least = Math.min(fewest[there - 1], fewest[there], fewest[there + 1]);
        if (least < NONE) {
          fewest[here + jump] = least + 1;
          farthest = stone;
        }
      }
    }
    return farthest;
  },

  /** Gives the fewest jumps, for a list whose end can be reached. */
  countBands(text) {
    const nums = JSON.parse(text);
    let jumps = 0;
    for (let index = 0, bandEnd = 0, best = 0; bandEnd < nums.length - 1; index++) {
      if (index + nums[index] > best) best = index + nums[index];
      if (index === bandEnd) {
        bandEnd = best;
        jumps++;
      }
    }
    return jumps;
  },

  /** Gives the start of the largest run. One scan on random values, where runs differ early. */
  bestRun(text) {
    const { nums, k } = JSON.parse(text);
    let best = 0;
    for (let start = 1; start <= nums.length - k; start++) {
      let offset = 0;
      while (offset < k - 1 && nums[start + offset] === nums[best + offset]) offset++;
      if (nums[start + offset] > nums[best + offset]) best = start;
    }
    return best;
  },

  /** Gives the judge's answer. */
  bothShifts(text) {
    const { sensor1, sensor2 } = JSON.parse(text);
    let index = 0;
    while (index < sensor1.length && sensor1[index] === sensor2[index]) index++;
    let fits1 = true;
    let fits2 = true;
    for (; index < sensor1.length - 1; index++) {
      fits1 &&= sensor1[index] === sensor2[index + 1];
      fits2 &&= sensor2[index] === sensor1[index + 1];
    }
    if (fits1 === fits2) return -1;
    return fits1 ? 1 : 2;
  },
};
