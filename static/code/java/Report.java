import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints the ruling, in the plan's sentences and then, if asked, as JSON. */
final class Report {
    private static final int LONGEST_QUOTED = 300;
    private static final int SIZES_SHOWN = 4;

    private final PrintStream out;
    private final boolean wantsJson;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final List<?> caveats = Plan.WHOLE.get("caveats", List.class);

    Report(PrintStream out, boolean wantsJson) {
        this.out = out;
        this.wantsJson = wantsJson;
        for (String name : "ruling args after kept expected got line message entry cases growth beyond".split(" ")) {
            fields.put(name, null);
        }
        fields.put("unused", Plan.WHOLE.get("unused", List.class));
        fields.put("versions", 0);
    }

    void unreadable(long line, String message) {
        out.println(Plan.phrase("unreadable", placed(line, message)));
        finish("unreadable", 0, 0);
    }

    void whatIsJudged(Runner runner) {
        fields.put("entry", runner.entry());
        fields.put("versions", runner.versions());
        if (!runner.entry().equals(Kit.ENTRY)) {
            out.println(Plan.phrase("other name", runner.entry()));
        }
        if (runner.versions() > 1) {
            out.println(Plan.phrase("versions", runner.versions()));
        }
    }

    void tested(Runner.Run run, boolean hasFailed, String printed) {
        boolean isAnswered = !run.isUnfinished() && run.thrown() == null;
        String got = brief(isAnswered ? Json.write(run.got(), false) : run.isUnfinished() ? Plan.phrase("no answer") : run.thrown().toString());
        String right = run.given().answers().stream().map(answer -> brief(Json.write(answer, false))).findFirst().orElse(null);
        boolean isCompared = right != null && !run.isUnfinished() && (run.fails() || !run.differs());
        String status = !isCompared ? "test unchecked" : run.fails() ? "test fails" : hasFailed ? "test now passes" : "test passes";
        out.println(Plan.phrase(status, brief(run.given().written()), got, right));
        brief(printed).lines().forEach(line -> out.println("    " + line));
    }

    void failed(CarryOver.Result result, Runner runner) {
        Runner.Run run = result.run();
        String input = brief(run.given().written());
        String got = run.isUnfinished() || run.thrown() != null ? null : Json.write(run.got(), false);
        if (run.isUnfinished()) {
            out.println(placed(run.line(), Plan.phrase("endless", input, run.steps())));
        } else if (run.thrown() != null) {
            out.println(Plan.phrase("threw", input, placed(run.line(), brief(run.thrown().toString()))));
        } else {
            out.println(Plan.phrase(isUnsure(run.given(), true) ? "differs" : "wrong", input, brief(got), brief(Json.write(run.given().answers().get(0), false))));
            fields.put("got", run.got());
        }
        if (result.earlier() != null) {
            out.println(Plan.phrase("after", brief(result.earlier().written())));
            fields.put("after", result.earlier().args());
            fields.put("kept", result.kept());
        } else if (result.isRightAlone()) {
            out.println(Plan.phrase("after many"));
        }
        if (!result.kept().isEmpty()) {
            out.println(Plan.phrase("kept", String.join(", ", result.kept())));
        }
        boolean isStuck = run.isUnfinished() && run.steps() == 0;
        blame(run.isUnfinished() ? "slow" : run.thrown() != null ? "threw" : "wrong", run.given(), got, isStuck ? null : result, runner);
    }

    void exploded(Plan.Case hopeless, List<Runner.Run> hardRuns, Runner runner) {
        out.println(Plan.phrase("explodes", brief(hopeless.written())));
        showGrowth("exponential", Plan.phrase("exponential"), hardRuns);
        blame("slow", hopeless, null, null, runner);
    }

    void passed(Map<Long, Long> measured, List<Runner.Run> hardRuns, Runner.Run beyond, Runner runner) {
        var reached = Plan.WHOLE.objects("reached").stream().filter(size -> size.holds("if", measured));
        out.println(Plan.phrase("passed", runner.cases, reached.mapToLong(size -> size.get("size", Long.class)).max().orElse(0)));
        if (runner.unchecked > 0) {
            out.println(Plan.phrase("unchecked", runner.unchecked));
        }
        showHowFarCompared(hardRuns.stream().map(Runner.Run::given).toList());
        caveats.forEach(out::println);
        int uncounted = hardRuns.stream().mapToInt(Runner.Run::uncounted).filter(line -> line > 0).findFirst().orElse(0);
        var order = Plan.WHOLE.objects("orders").stream().filter(each -> each.holds("if", measured)).findFirst()
                .filter(found -> uncounted == 0 || !found.get("order", String.class).equals("linear"));
        order.ifPresent(found -> showGrowth(found.get("order", String.class), found.get("says", String.class), hardRuns));
        if (uncounted > 0) {
            out.println(Plan.phrase(order.isPresent() ? "may be worse" : "uncounted", uncounted));
        }
        if (Plan.WHOLE.holds("riskyIf", measured)) {
            out.println(Plan.phrase("risky"));
        }
        if (beyond != null) {
            out.println(Plan.phrase("beyond", beyond.given().written()));
            fields.put("beyond", Map.of("args", beyond.given().args()));
        }
        finish("passed", runner.cases, runner.unchecked);
    }

    /** Only if some hard case had no right answer. */
    private void showHowFarCompared(List<Plan.Case> hardCases) {
        long unchecked = hardCases.stream().filter(given -> given.answers().isEmpty()).mapToLong(Plan.Case::size).min().orElse(0);
        hardCases.stream().mapToLong(Plan.Case::size).filter(size -> size < unchecked).max().ifPresent(size -> out.println(Plan.phrase("compared", size)));
    }

    /** With the most steps at each of the largest sizes. */
    private void showGrowth(String order, String sentence, List<Runner.Run> hardRuns) {
        out.println(sentence);
        fields.put("growth", order);
        var most = hardRuns.stream().collect(Collectors.toMap(run -> run.given().size(), Runner.Run::steps, Math::max, TreeMap::new));
        most.entrySet().stream().skip(Math.max(0, most.size() - SIZES_SHOWN))
                .forEach(size -> out.println("  " + Plan.phrase("steps", size.getKey(), size.getValue())));
    }

    /** The `result` is null for a case that cannot be run again. */
    private void blame(String ruling, Plan.Case given, String got, CarryOver.Result result, Runner runner) {
        fields.put("args", given.args());
        fields.put("expected", given.answers().stream().findFirst().orElse(null));
        boolean isUnsure = isUnsure(given, got != null);
        if (isUnsure || given.answers().isEmpty()) {
            caveats.forEach(out::println);
        }
        out.println(Links.toBoard(given, got));
        // A script wants neither the wait nor a file.
        String recording = wantsJson || result == null ? null : Links.toRecording(result.earlier(), given);
        if (recording != null) {
            out.println(recording);
        }
        finish(isUnsure ? "differs" : ruling, runner.cases, runner.unchecked);
    }

    /** Whether the case may be outside the constraints, or the answer right after all. */
    private static boolean isUnsure(Plan.Case given, boolean hasAnswered) {
        return given.isInDoubt() || hasAnswered && Plan.WHOLE.get("hasOtherAnswers", Boolean.class);
    }

    private String placed(long line, String cause) {
        fields.put("message", cause);
        if (line <= 0) {
            return cause;
        }
        fields.put("line", line);
        return Plan.phrase("line", line, cause);
    }

    private void finish(String ruling, int cases, int unchecked) {
        fields.put("ruling", ruling);
        fields.put("cases", cases);
        fields.put("unchecked", unchecked);
        if (wantsJson) {
            out.println(Json.write(fields, true));
        }
    }

    private static String brief(String text) {
        return text.length() <= LONGEST_QUOTED ? text : text.substring(0, LONGEST_QUOTED) + "...";
    }
}
