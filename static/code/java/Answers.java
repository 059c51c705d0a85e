import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Whether an answer is as good as the right one. */
final class Answers {
    private static final double TOLERANCE = Plan.WHOLE.get("tolerance", Double.class);
    /** How many levels of lists, from the outermost, may come in any order. */
    private static final long UNORDERED_LEVELS = Plan.WHOLE.get("unorderedLevels", Long.class);

    private Answers() {}

    static boolean match(Object right, Object got) {
        return areAlike(right, got) || UNORDERED_LEVELS > 0 && areAlike(sorted(right, UNORDERED_LEVELS), sorted(got, UNORDERED_LEVELS));
    }

    private static boolean areAlike(Object right, Object got) {
        if (right instanceof List<?> rights && got instanceof List<?> gots) {
            return rights.size() == gots.size() && IntStream.range(0, rights.size()).allMatch(index -> areAlike(rights.get(index), gots.get(index)));
        }
        if (right instanceof Number one && got instanceof Number other && (right instanceof Double || got instanceof Double)) {
            double tolerance = right instanceof Double ? TOLERANCE : 0;
            return Math.abs(one.doubleValue() - other.doubleValue()) <= tolerance * Math.max(1, Math.abs(one.doubleValue()));
        }
        return Objects.equals(right, got);
    }

    private static Object sorted(Object value, long levels) {
        if (levels == 0 || !(value instanceof List<?> items)) {
            return value;
        }
        return items.stream().map(item -> sorted(item, levels - 1)).sorted(Answers::compare).toList();
    }

    /** Numbers come first, then lists, and then all else by its text. */
    private static int compare(Object one, Object other) {
        if (one instanceof Long left && other instanceof Long right) {
            return left.compareTo(right);
        }
        if (one instanceof Number left && other instanceof Number right) {
            return Double.compare(left.doubleValue(), right.doubleValue());
        }
        if (one instanceof List<?> left && other instanceof List<?> right) {
            return IntStream.range(0, Math.min(left.size(), right.size())).map(index -> compare(left.get(index), right.get(index)))
                    .filter(sign -> sign != 0).findFirst().orElse(left.size() - right.size());
        }
        return Comparator.comparingInt(value -> value instanceof Number ? 0 : value instanceof List ? 1 : 2)
                .thenComparing(value -> String.valueOf(value)).compare(one, other);
    }
}
