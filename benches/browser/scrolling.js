// Frames a second while a long board is scrolled, on a processor that is slowed like a school tablet's.
import { row } from "./figures.js";

const SLOWDOWN = 4;

function framesASecond(pixelsAFrame) {
  const board = document.querySelector("[data-testid=board]");
  const start = performance.now();
  let frames = 0;
  return new Promise((done) => {
    const next = () => {
      const seconds = (performance.now() - start) / 1000;
      if (seconds > 3) return done(frames / seconds);
      frames += 1;
      board.scrollLeft += pixelsAFrame;
      requestAnimationFrame(next);
    };
    requestAnimationFrame(next);
  });
}

export async function scrolling(open) {
  const boards = { river: "1,".repeat(300), jump: "2,".repeat(300), toads: "150+149" };
  row("300 cells", "Frames a second, at rest", "Scrolling");
  for (const [puzzle, input] of Object.entries(boards)) {
    const page = await open(`#/${puzzle}?step=0&input=${encodeURIComponent(input)}`);
    await page.getByTestId("board").waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const resting = await page.evaluate(framesASecond, 0);
    const moving = await page.evaluate(framesASecond, 40);
    row(puzzle, resting.toFixed(0), moving.toFixed(0));
    await page.close();
  }
}
