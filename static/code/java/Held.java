import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values of a recording, each kept once. ../recording.js has the same limits. */
final class Held {
    private static final int MOST_ITEMS = 200, MOST_NESTED_ITEMS = 40, DEEPEST = 3, LONGEST_TEXT = 200;
    private static final long MOST_ITEMS_SEEN = 3_000_000;

    private final Map<Map<String, Object>, Integer> indices = new LinkedHashMap<>();
    private long itemsSeen;

    List<Map<String, Object>> listed() {
        return List.copyOf(indices.keySet());
    }

    boolean isFull() {
        return itemsSeen > MOST_ITEMS_SEEN;
    }

    int indexOf(Object value) {
        return indexOf(value, 0);
    }

    private int indexOf(Object value, int depth) {
        if (value instanceof CharSequence text) {
            return plain('"' + text.codePoints().limit(LONGEST_TEXT).collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append).toString() + '"');
        } else if (value instanceof Character letter) {
            return plain("'" + (Character.isSurrogate(letter) ? '?' : letter) + "'");
        } else if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Enum) {
            return plain(String.valueOf(value));
        } else if (depth == DEEPEST) {
            return plain("\u2026");
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            boolean isNested = value.getClass().getComponentType().isArray();
            return collection("list", IntStream.range(0, length).mapToObj(index -> Array.get(value, index)), length, depth, isNested);
        } else if (value instanceof Collection<?> items) {
            return collection(value instanceof Set ? "set" : "list", items.stream(), items.size(), depth, false);
        } else if (value instanceof Map.Entry<?, ?> pair) {
            return collection("tuple", Stream.of(pair.getKey(), pair.getValue()), 2, depth, false);
        }
        Map<?, ?> entries = value instanceof Map<?, ?> map ? map : fieldsOf(value);
        if (entries.isEmpty() && entries != value) {
            return plain("\u2026");
        }
        return collection("map", entries.entrySet().stream().flatMap(each -> Stream.of(each.getKey(), each.getValue())), entries.size(), depth, false);
    }

    private int collection(String shape, Stream<?> items, int length, int depth, boolean isNested) {
        int kept = Math.min(length, depth > 0 || isNested ? MOST_NESTED_ITEMS : MOST_ITEMS);
        itemsSeen += kept;
        List<Integer> inner = items.limit(shape.equals("map") ? 2L * kept : kept).map(item -> indexOf(item, depth + 1)).toList();
        return add(Map.of("shape", shape, "items", inner, "more", length - kept));
    }

    private int plain(String text) {
        return add(Map.of("text", text));
    }

    private int add(Map<String, Object> value) {
        return indices.computeIfAbsent(value, unknown -> indices.size());
    }

    /** Those of an object of the solution's, or the static ones of a class. The library's are closed. */
    static Map<String, Object> fieldsOf(Object owner) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : (owner instanceof Class<?> type ? type : owner.getClass()).getDeclaredFields()) {
            boolean isThere = java.lang.reflect.Modifier.isStatic(field.getModifiers()) || !(owner instanceof Class);
            if (isThere && !field.isSynthetic() && !field.getName().startsWith(Counting.OWN_FIELD) && field.trySetAccessible()) {
                try {
                    fields.put(field.getName(), field.get(owner));
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        }
        return fields;
    }
}
