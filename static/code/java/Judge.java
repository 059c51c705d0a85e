// Rules on one solution. Run it with a JDK, 17 or later:  java Judge.java
// With --json, the last line that it prints is the ruling as an object.
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import javax.tools.ToolProvider;

public final class Judge {
    private static final long STACK_BYTES = 256L << 20;
    /** Only a solution that is slow on every case comes near this, for any one size. */
    private static final long MILLIS_PER_PIECE = 700;

    private Judge() {}

    public static void main(String[] words) throws InterruptedException {
        Report report = new Report(System.out, List.of(words).contains("--json"));
        if (ToolProvider.getSystemJavaCompiler() == null) {
            report.unreadable(0, Report.phrase("no compiler"));
            return;
        }
        Runner runner;
        try {
            runner = new Runner(Compiled.of(String.join("\n", Kit.SOLUTION)));
        } catch (Compiled.Unreadable fault) {
            report.unreadable(fault.line, fault.getMessage());
            return;
        }
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Thread judging = new Thread(null, () -> rule(runner, report), "judging", STACK_BYTES);
        judging.setDaemon(true);
        judging.start();
        while (judging.isAlive()) {
            judging.join(1000);
            Runner.Run stuck = runner.stuck(judging);
            if (stuck != null) {
                report.failed(stuck, runner.cases);
                break;
            }
        }
        System.exit(0);
    }

    private static void rule(Runner runner, Report report) {
        Runner.Run failure = firstFailure(runner, "short", Integer.MAX_VALUE);
        // A larger case may be unfinished only because the work explodes.
        if (failure != null && !(failure.isUnfinished() && !failure.given().isTiny())) {
            report.failed(failure, runner.cases);
            return;
        }
        Ladder ladder = new Ladder(runner);
        if (ladder.hopeless != null) {
            report.exploded(ladder, runner.cases);
            return;
        }
        if (failure == null) {
            failure = firstFailure(runner, "long", ladder.failure == null ? ladder.largest : ladder.failure.given().size());
        }
        if (failure != null || ladder.failure != null) {
            report.failed(failure != null ? failure : ladder.failure, runner.cases);
            return;
        }
        report.passed(ladder, firstFailure(runner, "beyond", Integer.MAX_VALUE), runner.cases);
    }

    private static Runner.Run firstFailure(Runner runner, String stage, int largest) {
        for (List<Case> piece : Case.pieces(stage)) {
            long deadline = System.currentTimeMillis() + MILLIS_PER_PIECE;
            for (Case given : piece) {
                if (given.size() > largest || System.currentTimeMillis() > deadline) {
                    break;
                }
                Runner.Run run = runner.run(given, Runner.PATIENCE);
                if (run.fails()) {
                    return run;
                }
            }
        }
        return null;
    }
}
