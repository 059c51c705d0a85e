import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/** An object of the plan that the page wrote. What each field means is said in the project's judge/kit.rs. */
record Plan(Map<?, ?> fields) {
    static final Plan WHOLE = new Plan((Map<?, ?>) Json.read(unpacked(Kit.PLAN)));
    /** The argument that is changed in place and is then the answer, or else null. */
    static final Long ANSWER_IN = WHOLE.get("answerIn", Long.class);
    static final boolean RETURNS_COUNT = WHOLE.get("returnsCount", Boolean.class);

    /** A case with no right answer is unchecked. One that is in doubt may break a constraint that was not understood. */
    record Case(List<?> args, List<?> answers, long size, long fuel, boolean isTiny, boolean hasRoom, boolean isInDoubt) {
        /** Where the trusted solution gave up, the case may be one that no solution can be asked. */
        boolean mayBeBlamed() {
            return !answers.isEmpty() || !WHOLE.get("hasRightAnswers", Boolean.class);
        }

        Case within(long mostFuel) {
            return new Case(args, answers, size, Math.min(fuel, mostFuel), isTiny, hasRoom, isInDoubt);
        }

        /** As named arguments. */
        String written() {
            List<?> names = WHOLE.get("parameters", List.class);
            return IntStream.range(0, names.size()).mapToObj(index -> names.get(index) + " = " + Json.write(args.get(index), false))
                    .collect(Collectors.joining(", "));
        }

        boolean accepts(Object got) {
            return answers.stream().anyMatch(right -> Answers.match(right, got));
        }
    }

    <T> T get(String name, Class<T> type) {
        return type.cast(fields.get(name));
    }

    List<Plan> objects(String name) {
        return ((List<?>) fields.get(name)).stream().map(object -> new Plan((Map<?, ?>) object)).toList();
    }

    /** Whether the condition of this name holds, given the steps of each hard case by its number. */
    boolean holds(String name, Map<Long, Long> measured) {
        return ((List<?>) fields.get(name)).stream().anyMatch(comparisons -> ((List<?>) comparisons).stream()
                .allMatch(comparison -> new Plan((Map<?, ?>) comparison).compares(measured)));
    }

    private boolean compares(Map<Long, Long> measured) {
        double sum = 0;
        for (Object item : get("weights", List.class)) {
            List<?> pair = (List<?>) item;
            sum += measured.containsKey(pair.get(0)) ? measured.get(pair.get(0)) * (Double) pair.get(1) : Double.NaN;
        }
        return sum >= get("least", Double.class) == get("wanted", Boolean.class);
    }

    static Stream<Case> cases(int stage) {
        return casesIn(unpacked(Kit.CASES[stage]));
    }

    List<Case> examples() {
        return casesIn(get("examples", String.class)).toList();
    }

    List<Case> tests() {
        return casesIn(get("tests", String.class)).toList();
    }

    static String phrase(String name, Object... values) {
        return Pattern.compile("\\{(\\d)}").matcher((String) WHOLE.get("phrases", Map.class).get(name)).replaceAll(place -> {
            Object value = values[Integer.parseInt(place.group(1))];
            return Matcher.quoteReplacement(value instanceof Number ? String.format("%,d", value) : value.toString());
        });
    }

    private static Stream<Case> casesIn(String lines) {
        return lines.lines().map(line -> (List<?>) Json.read(line)).map(row -> new Case(
                fromGaps(row.get(0)), fromGaps(row.get(1)), (Long) row.get(2), (Long) row.get(3), (Boolean) row.get(4), (Boolean) row.get(5),
                (Boolean) row.get(6)));
    }

    private static List<?> fromGaps(Object values) {
        return ((List<?>) values).stream().map(Plan::summed).toList();
    }

    private static Object summed(Object value) {
        if (!(value instanceof List<?> gaps)) {
            return value;
        }
        List<Object> items = new ArrayList<>();
        long last = 0;
        for (Object gap : gaps) {
            items.add(gap instanceof Long integer ? (Object) (last += integer) : summed(gap));
        }
        return items;
    }

    private static String unpacked(String[] parts) {
        byte[] packed = Base64.getDecoder().decode(String.join("", parts));
        try (InputStream text = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException damage) {
            throw new UncheckedIOException(damage);
        }
    }
}
