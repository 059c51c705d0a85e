// From text to answer, against plain JavaScript.
import { median, ms, row } from "./figures.js";
import { list, river, sensors } from "./inputs.js";

export async function solvers(open) {
  const page = await open("#/none");
  await page.addScriptTag({ path: "benches/peers.js" });
  const races = [
    ["River, 2,000 stones", "river", "farthest", "setsOfJumps", river(2000)],
    ["River, 100,000 stones", "river", "farthest", "ringOfRows", river(100_000)],
    ["River, 100,000 stones, two cells in three", "river", "farthest", "ringOfRows", river(100_000, 5)],
    ["Jump Game, 1,000,000 values", "jump", "fewest", "countBands", JSON.stringify(list(1e6, 1000))],
    ["Subarray, 1,000,000 values", "subarray", "start", "bestRun", JSON.stringify({ nums: list(1e6, 1000), k: 100 })],
    ["Sensor, 2 × 1,000,000 values", "sensor", "answer", "bothShifts", sensors(1e6)],
  ];
  row("Work", "Pondhop", "Reading alone", "Peer", "Faster by");
  for (const [title, ...race] of races) {
    const rounds = await page.evaluate(([puzzle, field, peer, text]) => {
      const repeats = text.length < 1e5 ? 20 : 1;
      const time = (run) => {
        const start = performance.now();
        const results = Array.from({ length: repeats }, run);
        return { result: results[0], took: (performance.now() - start) / repeats };
      };
      // Another puzzle's name is refused only once all the values have been read.
      const unsolved = [puzzle === "river" ? "k = 1" : "end = 1", text].join("\n");
      const round = () => [time(() => window.pondhop.solve(puzzle, text)[field]), time(() => window.pondhop.solve(puzzle, unsolved)), time(() => window.peers[peer](text))];
      return Array.from({ length: 13 }, round).slice(2);
    }, race);
    if (rounds.some(([ours, , theirs]) => ours.result !== theirs.result)) throw new Error(`${title}: the peer disagrees`);
    const [ours, reading, theirs] = [0, 1, 2].map((side) => median(rounds.map((round) => round[side].took)));
    row(title, ms(ours), ms(reading), `${race[2]}, ${ms(theirs)}`, `${(theirs / ours).toFixed(1)}×`);
  }
  await page.close();
}
