import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Runs a solution on one case at a time. */
final class Runner {
    /** A run that takes this long is stuck where steps are not counted. */
    private static final long LONGEST_RUN_MILLIS = 40_000;
    /** More calls than Java's usual stack holds, and few enough that a recursion with no end is soon found. */
    private static final int TINY_DEPTH = 25_000, DEPTH = 250_000, DEPTH_PER_ITEM = 8;
    /** More than even a search with no memory puts in its queue on a tiny case. */
    private static final long TINY_INSERTS = 3_000_000;
    private static final long COSTLY_TABLES = 5_000_000;

    /** What came of running one case. `uncounted` is 0, or the line of work on long values that is not in the steps. */
    record Run(Plan.Case given, Object got, Throwable thrown, boolean isUnfinished, long steps, int uncounted) {
        boolean fails() {
            if (!given.mayBeBlamed()) {
                return false;
            }
            if (thrown instanceof VirtualMachineError && !isUnfinished) {
                return given.hasRoom();
            }
            return isUnfinished || thrown != null || !Plan.WHOLE.get("hasOtherAnswers", Boolean.class) && differs();
        }

        /** Whether it gave another answer than the trusted one. That is a failure unless several may be right. */
        boolean differs() {
            return !isUnfinished && thrown == null && !given.answers().isEmpty() && !given.accepts(got);
        }

        /** 0 if it is not known. A stack may overflow anywhere, so then it is the line that is on it most. */
        int line() {
            StackTraceElement[] frames = thrown == null ? new StackTraceElement[0] : thrown.getStackTrace();
            List<Integer> lines = Arrays.stream(frames).filter(frame -> Source.FILE_NAME.equals(frame.getFileName()))
                    .map(StackTraceElement::getLineNumber).toList();
            return (thrown instanceof StackOverflowError
                    ? lines.stream().max(Comparator.comparingInt(line -> Collections.frequency(lines, line))) : lines.stream().findFirst()).orElse(0);
        }
    }

    volatile int cases;
    volatile int unchecked;
    private final Compiled.Program program;
    /** Of the present instance of the program. */
    private Entry.Loaded entry;
    private ClassLoader loader;
    private Fuel fuel;
    private boolean isSpent = true;
    private Statics statics;
    private volatile Plan.Case running;
    private volatile long started;

    Runner(Compiled.Program program) {
        this.program = program;
        // A solution that reads would otherwise wait for the keyboard.
        System.setIn(InputStream.nullInputStream());
    }

    /** Whether anything can outlast a case. */
    boolean hasState() {
        return program.hasState();
    }

    /** The next run has a new instance of the program, or one that is as good as new if its tables are costly to build. */
    void renew() {
        try {
            isSpent = isSpent || hasState() && (fuel.spentOnTables() < COSTLY_TABLES || !kept().isEmpty());
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The static variables that the cases of this instance have left changed. */
    List<String> kept() {
        if (fuel == null || !hasState()) {
            return List.of();
        }
        try {
            // Looking into a collection of the solution's own runs its code.
            fuel.fill(Integer.MAX_VALUE, Integer.MAX_VALUE, DEPTH);
            if (statics == null) {
                ClassLoader fresh = program.newLoader();
                new Fuel(fresh, program.operations()).fill(Integer.MAX_VALUE, Integer.MAX_VALUE, DEPTH);
                statics = new Statics(fresh);
            }
            return statics.changed(fuel.initialised());
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The name of the method that is called. */
    String entry() {
        return program.entry().method().name();
    }

    int versions() {
        return program.versions();
    }

    /** The classes that the next case will run in. */
    ClassLoader instance() throws ReflectiveOperationException {
        if (isSpent) {
            loader = program.newLoader();
            fuel = new Fuel(loader, program.operations());
            entry = program.entry().load(loader);
            isSpent = false;
        }
        return loader;
    }

    /** Statics outlast a case, as on a judge, unless it throws or is unfinished. */
    Run run(Plan.Case given) {
        cases++;
        unchecked += given.answers().isEmpty() ? 1 : 0;
        try {
            instance();
            fuel.fill(given.fuel(), given.isTiny() ? TINY_INSERTS : Long.MAX_VALUE, given.isTiny() ? TINY_DEPTH : DEPTH + DEPTH_PER_ITEM * (int) given.size());
            started = System.currentTimeMillis();
            running = given;
            return called(given);
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        } finally {
            running = null;
        }
    }

    private Run called(Plan.Case given) throws ReflectiveOperationException {
        Object got = null;
        Throwable thrown = null;
        try {
            got = Json.plain(entry.call(given.args()));
        } catch (InvocationTargetException wrapper) {
            thrown = wrapper.getCause();
        } catch (RuntimeException | Error other) {
            thrown = other;
        }
        thrown = fuel.exit() != null ? fuel.exit() : thrown instanceof ExceptionInInitializerError wrapper ? wrapper.getCause() : thrown;
        if (thrown != null || fuel.hasRunOut()) {
            // Even with no state, since a class is of no use once its initialiser has failed, and hot code throws with no trace.
            isSpent = true;
        }
        int uncounted = fuel.uncounted() == 0 && given.size() >= Costs.LONG ? program.uncounted() : fuel.uncounted();
        return new Run(given, got, thrown, fuel.hasRunOut(), given.fuel() - Math.max(0, Math.min(fuel.left(), given.fuel())), uncounted);
    }

    /** Null unless the thread has been on one case for too long. */
    Run stuck(Thread thread) {
        Plan.Case given = running;
        if (given == null || System.currentTimeMillis() - started < LONGEST_RUN_MILLIS) {
            return null;
        }
        Throwable where = new Throwable();
        where.setStackTrace(thread.getStackTrace());
        return new Run(given, null, where, true, 0, 0);
    }
}
