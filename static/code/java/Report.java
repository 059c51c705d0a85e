import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;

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
        out.println(phrase("unreadable", placed(line, message)));
        finish("unreadable", 0, 0);
    }

    void whatIsJudged(Runner runner) {
        fields.put("entry", runner.entry());
        fields.put("versions", runner.versions());
        if (!runner.entry().equals(Kit.ENTRY)) {
            out.println(phrase("other name", runner.entry()));
        }
        if (runner.versions() > 1) {
            out.println(phrase("versions", runner.versions()));
        }
    }

    void failed(CarryOver.Result result, Runner runner) {
        Runner.Run run = result.run();
        String input = brief(written(run.given()));
        String got = run.isUnfinished() || run.thrown() != null ? null : Json.write(run.got(), false);
        if (run.isUnfinished()) {
            out.println(placed(run.line(), phrase("endless", input, run.steps())));
        } else if (run.thrown() != null) {
            out.println(phrase("threw", input, placed(run.line(), brief(run.thrown().toString()))));
        } else {
            out.println(phrase(isUnsure(run.given(), true) ? "differs" : "wrong", input, brief(got), brief(Json.write(run.given().answers().get(0), false))));
            fields.put("got", run.got());
        }
        if (result.earlier() != null) {
            out.println(phrase("after", brief(written(result.earlier()))));
            fields.put("after", result.earlier().args());
            fields.put("kept", result.kept());
        } else if (result.isRightAlone()) {
            out.println(phrase("after many"));
        }
        if (!result.kept().isEmpty()) {
            out.println(phrase("kept", String.join(", ", result.kept())));
        }
        blame(run.isUnfinished() ? "slow" : run.thrown() != null ? "threw" : "wrong", run.given(), got, runner);
    }

    void exploded(Plan.Case hopeless, List<Runner.Run> hardRuns, Runner runner) {
        out.println(phrase("explodes", brief(written(hopeless))));
        showGrowth("exponential", phrase("exponential"), hardRuns);
        blame("slow", hopeless, null, runner);
    }

    void passed(Map<Long, Long> measured, List<Runner.Run> hardRuns, Runner.Run beyond, Runner runner) {
        var reached = Plan.WHOLE.objects("reached").stream().filter(size -> size.holds("if", measured));
        out.println(phrase("passed", runner.cases, reached.mapToLong(size -> size.get("size", Long.class)).max().orElse(0)));
        if (runner.unchecked > 0) {
            out.println(phrase("unchecked", runner.unchecked));
        }
        showHowFarCompared(hardRuns.stream().map(Runner.Run::given).toList());
        caveats.forEach(out::println);
        int uncounted = hardRuns.stream().mapToInt(Runner.Run::uncounted).filter(line -> line > 0).findFirst().orElse(0);
        var order = Plan.WHOLE.objects("orders").stream().filter(each -> each.holds("if", measured)).findFirst()
                .filter(found -> uncounted == 0 || !found.get("order", String.class).equals("linear"));
        order.ifPresent(found -> showGrowth(found.get("order", String.class), found.get("says", String.class), hardRuns));
        if (uncounted > 0) {
            out.println(phrase(order.isPresent() ? "may be worse" : "uncounted", uncounted));
        }
        if (Plan.WHOLE.holds("riskyIf", measured)) {
            out.println(phrase("risky"));
        }
        if (beyond != null) {
            out.println(phrase("beyond", written(beyond.given())));
            fields.put("beyond", Map.of("args", beyond.given().args()));
        }
        finish("passed", runner.cases, runner.unchecked);
    }

    /** Only if some hard case had no right answer. */
    private void showHowFarCompared(List<Plan.Case> hardCases) {
        long unchecked = hardCases.stream().filter(given -> given.answers().isEmpty()).mapToLong(Plan.Case::size).min().orElse(0);
        hardCases.stream().mapToLong(Plan.Case::size).filter(size -> size < unchecked).max().ifPresent(size -> out.println(phrase("compared", size)));
    }

    /** With the most steps at each of the largest sizes. */
    private void showGrowth(String order, String sentence, List<Runner.Run> hardRuns) {
        out.println(sentence);
        fields.put("growth", order);
        var most = hardRuns.stream().collect(Collectors.toMap(run -> run.given().size(), Runner.Run::steps, Math::max, TreeMap::new));
        most.entrySet().stream().skip(Math.max(0, most.size() - SIZES_SHOWN))
                .forEach(size -> out.println("  " + phrase("steps", size.getKey(), size.getValue())));
    }

    private void blame(String ruling, Plan.Case given, String got, Runner runner) {
        fields.put("args", given.args());
        fields.put("expected", given.answers().stream().findFirst().orElse(null));
        boolean isUnsure = isUnsure(given, got != null);
        if (isUnsure || given.answers().isEmpty()) {
            caveats.forEach(out::println);
        }
        String address = Plan.WHOLE.get("address", String.class);
        if (address != null) {
            // The link holds what a judge's panel would, which the page then settles.
            out.println(phrase("link", address + "?z=" + packed("Input: " + written(given) + (got == null ? "" : "\nOutput: " + got))));
        }
        finish(isUnsure ? "differs" : ruling, runner.cases, runner.unchecked);
    }

    /** Whether the case may be outside the constraints, or the answer right after all. */
    private static boolean isUnsure(Plan.Case given, boolean hasAnswered) {
        return given.isInDoubt() || hasAnswered && Plan.WHOLE.get("hasOtherAnswers", Boolean.class);
    }

    private static String packed(String text) {
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
        deflater.setInput(text.getBytes(StandardCharsets.UTF_8));
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] piece = new byte[4096];
        while (!deflater.finished()) {
            packed.write(piece, 0, deflater.deflate(piece));
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }

    private static String written(Plan.Case given) {
        List<?> names = Plan.WHOLE.get("parameters", List.class);
        return IntStream.range(0, names.size()).mapToObj(index -> names.get(index) + " = " + Json.write(given.args().get(index), false))
                .collect(Collectors.joining(", "));
    }

    private String placed(long line, String cause) {
        fields.put("message", cause);
        if (line <= 0) {
            return cause;
        }
        fields.put("line", line);
        return phrase("line", line, cause);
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

    static String phrase(String name, Object... values) {
        return Pattern.compile("\\{(\\d)}").matcher((String) Plan.WHOLE.get("phrases", Map.class).get(name)).replaceAll(place -> {
            Object value = values[Integer.parseInt(place.group(1))];
            return Matcher.quoteReplacement(value instanceof Number ? String.format("%,d", value) : value.toString());
        });
    }
}
