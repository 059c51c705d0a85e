import java.io.ByteArrayOutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A solution that parses. What must compile depends on its entry, so the rest waits for a sample of the arguments. */
record Compiled(Paste paste) {
    static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;
        final long line;

        Unreadable(long line, String message) {
            super(message);
            this.line = line;
        }
    }

    /** The classes, which count their steps. `uncounted` is 0, or the line of an operation that could not be made to. */
    record Program(Map<String, ByteArrayOutputStream> classes, Entry entry, int versions, boolean hasState, List<Counting.Operation> operations, int uncounted) {
        /** Each has its own copy of every static field, and sees nothing but the JDK. */
        ClassLoader newLoader() {
            return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    if (!classes.containsKey(name)) {
                        throw new ClassNotFoundException(name);
                    }
                    byte[] bytes = classes.get(name).toByteArray();
                    return defineClass(name, bytes, 0, bytes.length);
                }
            };
        }
    }

    static Compiled of(String pasted) throws Unreadable {
        return new Compiled(new Paste(pasted));
    }

    /** Errors come from the source as it was written, so none mentions the counting. */
    Program program(List<?> sample, boolean isTraced) throws Unreadable {
        Trimmed trimmed = new Trimmed(paste, sample);
        Outline outline = trimmed.outline;
        Source source = isTraced ? Source.analysed(new Tracing(outline.source).rewritten()) : outline.source;
        if (isTraced && !source.mistakes().isEmpty()) {
            throw source.mistakes().get(0).refusal();
        }
        // Wrapping an expression can upset type inference. Such lines are left plain, and all are if that does not help.
        Set<Integer> plain = new HashSet<>();
        for (boolean isAllPlain = false; ; ) {
            Counting counting = new Counting(source, isAllPlain ? line -> true : plain::contains);
            Source counted = Source.generated(counting.rewritten());
            if (counted.mistakes().isEmpty()) {
                int uncounted = counting.skipped.stream().filter(at -> !isTraced && trimmed.needed.contains(outline.at(at))).findFirst().map(outline.source::line).orElse(0);
                return new Program(counted.classes, trimmed.entry, paste.versions + trimmed.entry.versions() - 1, counting.hasState, counting.operations, uncounted);
            }
            if (isAllPlain) {
                throw counted.mistakes().get(0).refusal();
            }
            isAllPlain = !plain.addAll(counted.mistakes().stream().map(mistake -> (int) mistake.line()).toList());
        }
    }
}
