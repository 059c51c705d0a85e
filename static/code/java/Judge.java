// Rules on one solution. Give this file's name to `java`, of a JDK 17 or later. The solution runs with your rights.
// With --json, the last line that it prints is the ruling as an object.
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Runs the stages of the plan in turn. The plan has every case, right answer, limit and condition. */
public final class Judge {
    private static final long STACK_BYTES = 256L << 20;
    /** An endless loop that prints then fills little memory. */
    private static final long TEST_FUEL = 20_000_000;

    private final List<Plan> stages = Plan.WHOLE.objects("stages");
    private final Runner runner;
    private final CarryOver carryOver;
    /** The steps of each hard case that has been run to its end, by its number, and those runs in order. */
    private final Map<Long, Long> measured = new HashMap<>();
    private final List<Runner.Run> hardRuns = new ArrayList<>();
    /** The smallest so far. */
    private CarryOver.Result failure;
    /** The smallest with another answer that may be right too. It is reported only if nothing fails. */
    private Runner.Run difference;
    private Runner.Run beyond;
    /** A case that no judge would wait for, if the work explodes. */
    private Plan.Case hopeless;

    private Judge(Compiled compiled) throws Compiled.Unreadable {
        runner = new Runner(compiled.program(Plan.WHOLE.get("sample", List.class), false));
        carryOver = new CarryOver(runner);
    }

    public static void main(String[] words) throws InterruptedException {
        Report report = new Report(System.out, List.of(words).contains("--json"));
        String refusal = ToolProvider.getSystemJavaCompiler() == null ? Plan.phrase("no compiler") : Plan.WHOLE.get("refusal", String.class);
        if (refusal != null) {
            report.unreadable(0, refusal);
            return;
        }
        Judge judge;
        try {
            judge = new Judge(Compiled.of(Plan.WHOLE.get("source", String.class)));
        } catch (Compiled.Unreadable fault) {
            report.unreadable(fault.line, fault.getMessage());
            return;
        }
        PrintStream errors = System.err;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Thread judging = new Thread(null, () -> judge.rule(report), "judging", STACK_BYTES);
        judging.setUncaughtExceptionHandler((thread, ourFault) -> ourFault.printStackTrace(errors));
        judging.setDaemon(true);
        judging.start();
        while (judging.isAlive()) {
            judging.join(1000);
            Runner.Run stuck = judge.runner.stuck(judging);
            if (stuck != null) {
                report.failed(new CarryOver.Result(stuck), judge.runner);
                break;
            }
        }
        System.exit(0);
    }

    /** What to say in place of a ruling if it is not a solution of this problem at all, or else null. */
    private String mismatch() {
        boolean isGuess = !runner.entry().equals(Kit.ENTRY);
        var others = Plan.WHOLE.objects("others");
        if (!isGuess && others.isEmpty() || answersTheExamples(Plan.WHOLE)) {
            return null;
        }
        return others.stream().filter(this::answersTheExamples).map(other -> other.get("says", String.class)).findFirst()
                .orElse(isGuess ? Plan.phrase("fails the examples", runner.entry()) : null);
    }

    private boolean answersTheExamples(Plan problem) {
        return problem.examples().stream().noneMatch(given -> carryOver.alone(given).run().fails());
    }

    private void rule(Report report) {
        String mismatch = mismatch();
        if (mismatch != null) {
            report.unreadable(0, mismatch);
            return;
        }
        report.whatIsJudged(runner);
        runTests(report);
        for (int index = 0; index < stages.size() && hopeless == null; index++) {
            if (isDue(stages.get(index))) {
                run(stages.get(index), Plan.cases(index).iterator());
            }
        }
        if (hopeless != null) {
            report.exploded(hopeless, hardRuns, runner);
        } else if (failure != null) {
            report.failed(failure, runner);
        } else if (difference != null) {
            report.failed(new CarryOver.Result(difference), runner);
        } else {
            report.passed(measured, hardRuns, beyond, runner);
        }
    }

    private void runTests(Report report) {
        PrintStream quiet = System.out;
        Iterator<?> haveFailed = Plan.WHOLE.get("haveFailed", List.class).iterator();
        for (Plan.Case given : Plan.WHOLE.tests()) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
            Runner.Run run = carryOver.alone(given.within(TEST_FUEL)).run();
            System.setOut(quiet);
            report.tested(run, (Boolean) haveFailed.next(), printed.toString(StandardCharsets.UTF_8));
        }
    }

    private boolean isDue(Plan stage) {
        boolean isWanted = failure == null
                ? beyond == null && !stage.get("needsAFailure", Boolean.class)
                : !stage.get("isOutside", Boolean.class) && isWorthRunning(stage, stage.get("smallest", Long.class));
        return isWanted && stage.holds("runIf", measured);
    }

    /** After a failure, only a smaller case can tell more, or a hard one if that failure may be an explosion. */
    private boolean isWorthRunning(Plan stage, long size) {
        return failure == null || size < failure.run().given().size()
                || failure.run().isUnfinished() && !failure.run().given().isTiny() && stage.get("number", Long.class) != null;
    }

    private void run(Plan stage, Iterator<Plan.Case> cases) {
        for (long steps = stage.get("steps", Long.class); steps > 0 && cases.hasNext() && beyond == null; ) {
            Plan.Case given = cases.next();
            if (isWorthRunning(stage, given.size())) {
                // A case that is measured runs alone, so that no earlier one has done its work.
                var result = stage.get("number", Long.class) == null ? carryOver.next(given) : carryOver.alone(given);
                steps -= result.run().steps();
                note(stage, result);
            }
        }
    }

    private void note(Plan stage, CarryOver.Result result) {
        Runner.Run run = result.run();
        Long number = stage.get("number", Long.class);
        boolean isCutShort = run.isUnfinished() || run.thrown() instanceof OutOfMemoryError;
        if (number != null) {
            measured.put(number, isCutShort ? stage.get("steps", Long.class) : run.steps());
        }
        boolean fails = run.fails() && (!run.isUnfinished() || stage.holds("endlessIf", measured));
        if (stage.holds("explodesIf", measured) && run.given().mayBeBlamed() && (isCutShort || !fails)) {
            var sameNumber = IntStream.range(0, stages.size()).filter(other -> stage.get("hopeless", Long.class).equals(stages.get(other).get("number", Long.class)));
            hopeless = sameNumber.boxed().flatMap(Plan::cases).findFirst().orElse(run.given());
        } else if (fails && stage.get("isOutside", Boolean.class)) {
            beyond = run;
        } else if (fails && (failure == null || run.given().size() < failure.run().given().size())) {
            failure = result;
        } else if (!run.fails() && run.differs() && (difference == null || run.given().size() < difference.given().size())) {
            difference = run;
        }
        if (isCutShort || run.thrown() != null) {
            measured.remove(number);
        } else if (number != null) {
            hardRuns.add(run);
        }
    }
}
