import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.zip.Deflater;

/** Prints the ruling, in words and then, if asked, as JSON. */
final class Report {
    private static final int LONGEST_QUOTED = 300;

    private final PrintStream out;
    private final boolean wantsJson;
    /** Each field's value, as JSON. */
    private final Map<String, String> fields = new LinkedHashMap<>();

    Report(PrintStream out, boolean wantsJson) {
        this.out = out;
        this.wantsJson = wantsJson;
        for (String name : "ruling args expected got line message cases growth beyond".split(" ")) {
            fields.put(name, "null");
        }
    }

    void unreadable(long line, String message) {
        out.println(phrase("unreadable", placed(line, message)));
        finish("unreadable", 0);
    }

    void failed(Runner.Run run, int cases) {
        String input = brief(run.given().text());
        if (run.isUnfinished()) {
            out.println(placed(run.line(), phrase("endless", input, run.steps())));
        } else if (run.thrown() != null) {
            out.println(phrase("threw", input, placed(run.line(), brief(run.thrown().toString()))));
        } else {
            out.println(phrase("wrong", input, brief(run.got()), brief(run.given().answer())));
            fields.put("got", run.got());
        }
        show(run.given(), run.got());
        finish(run.isUnfinished() ? "slow" : run.thrown() != null ? "threw" : "wrong", cases);
    }

    void exploded(Ladder ladder, int cases) {
        out.println(phrase("explodes", brief(ladder.hopeless.text())));
        showGrowth(ladder);
        show(ladder.hopeless, null);
        finish("slow", cases);
    }

    void passed(Ladder ladder, Runner.Run beyond, int cases) {
        out.println(phrase("passed", cases, ladder.largest));
        showGrowth(ladder);
        if (ladder.largest < Kit.LARGEST) {
            out.println(phrase("risky"));
        }
        if (beyond != null) {
            out.println(phrase("beyond", beyond.given().text()));
            fields.put("beyond", "{\"args\":" + json(beyond.given().args()) + "}");
        }
        finish("passed", cases);
    }

    private void showGrowth(Ladder ladder) {
        if (ladder.growth() != null) {
            out.println(phrase(ladder.growth()));
            fields.put("growth", json(ladder.growth()));
        }
        for (Runner.Run run : ladder.worst.subList(Math.max(0, ladder.worst.size() - 4), ladder.worst.size())) {
            out.println("  " + phrase("rung", run.given().size(), run.steps()));
        }
    }

    /** The link holds what a judge's panel would, which the page then settles. */
    private void show(Case given, String got) {
        fields.put("args", json(given.args()));
        fields.put("expected", given.answer());
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
        deflater.setInput(("Input: " + given.text() + (got == null ? "" : "\nOutput: " + got)).getBytes(StandardCharsets.UTF_8));
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] piece = new byte[4096];
        while (!deflater.finished()) {
            packed.write(piece, 0, deflater.deflate(piece));
        }
        out.println(phrase("link", Kit.ADDRESS + "?z=" + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray())));
    }

    private String placed(long line, String cause) {
        fields.put("message", json(cause));
        if (line <= 0) {
            return cause;
        }
        fields.put("line", Long.toString(line));
        return phrase("line", line, cause);
    }

    private void finish(String ruling, int cases) {
        fields.put("ruling", json(ruling));
        fields.put("cases", json(cases));
        if (wantsJson) {
            out.println(fields.entrySet().stream().map(field -> json(field.getKey()) + ":" + field.getValue()).collect(Collectors.joining(",", "{", "}")));
        }
    }

    private static String brief(String text) {
        return text.length() <= LONGEST_QUOTED ? text : text.substring(0, LONGEST_QUOTED) + "...";
    }

    static String phrase(String name, Object... values) {
        String text = Arrays.stream(Kit.PHRASES).filter(phrase -> phrase[0].equals(name)).findFirst().orElseThrow()[1];
        for (int index = 0; index < values.length; index++) {
            Object value = values[index];
            text = text.replace("{" + index + "}", value instanceof Number ? String.format("%,d", value) : value.toString());
        }
        return text;
    }

    /** Whatever is no whole number, truth value or list is written as a string. */
    static String json(Object value) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) {
            return String.valueOf(value);
        }
        List<Object> items = new ArrayList<>();
        if (value instanceof Iterable<?> list) {
            list.forEach(items::add);
        } else if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                items.add(Array.get(value, index));
            }
        } else {
            return value.toString().chars()
                    .mapToObj(unit -> unit < ' ' || unit > '~' || unit == '"' || unit == '\\' ? String.format("\\u%04x", unit) : Character.toString(unit))
                    .collect(Collectors.joining("", "\"", "\""));
        }
        StringJoiner text = new StringJoiner(",", "[", "]");
        items.forEach(item -> text.add(json(item)));
        return text.toString();
    }
}
