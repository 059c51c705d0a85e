import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a solution on one case at a time. */
final class Runner {
    /** In steps. A step is a turn of a loop, or a call. */
    static final long PATIENCE = 300_000_000;
    private static final long TINY_CASE_PATIENCE = 50_000_000;
    /** A run that takes this long is stuck where steps are not counted. */
    private static final long LONGEST_RUN_MILLIS = 40_000;
    /** Up to this size, any JVM has all the stack and memory that a right solution needs. */
    private static final int LARGEST_WITH_ROOM = 130;

    record Run(Case given, String got, Throwable thrown, boolean isUnfinished, long steps, long millis) {
        boolean fails() {
            if (thrown instanceof VirtualMachineError && !isUnfinished) {
                return given.size() <= LARGEST_WITH_ROOM;
            }
            return got == null || !given.accepts(got);
        }

        /** 0 if it is not known. */
        int line() {
            StackTraceElement[] frames = thrown == null ? new StackTraceElement[0] : thrown.getStackTrace();
            return Arrays.stream(frames).filter(frame -> Compiled.FILE_NAME.equals(frame.getFileName()))
                    .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
        }
    }

    volatile int cases;
    private final Compiled compiled;
    private Method entry;
    private Field fuel;
    private volatile Case running;
    private volatile long started;

    Runner(Compiled compiled) throws Compiled.Unreadable {
        this.compiled = compiled;
        load();
        if (entry == null) {
            throw new Compiled.Unreadable(0, Report.phrase("no entry", Kit.ENTRY));
        }
    }

    private void load() {
        ClassLoader loader = compiled.newLoader();
        List<Object> args = Case.pieces("short").get(0).get(0).args();
        try {
            fuel = loader.loadClass("pondhop.Fuel").getField("left");
            for (String name : compiled.classes().keySet()) {
                for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                    if (method.getName().equals(Kit.ENTRY) && converted(args, method) != null) {
                        entry = method;
                        entry.setAccessible(true);
                    }
                }
            }
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Copies of the arguments, of the types that the method takes. Null if it takes others. */
    private static Object[] converted(List<Object> args, Method method) {
        Class<?>[] types = method.getParameterTypes();
        Object[] copies = new Object[args.size()];
        for (int index = 0; index < copies.length && types.length == copies.length; index++) {
            if (!(args.get(index) instanceof int[] list)) {
                copies[index] = List.of(int.class, long.class, Integer.class).contains(types[index]) ? args.get(index) : null;
            } else if (types[index] == int[].class) {
                copies[index] = list.clone();
            } else if (types[index] == long[].class) {
                copies[index] = Arrays.stream(list).asLongStream().toArray();
            } else if (types[index].isAssignableFrom(ArrayList.class)) {
                copies[index] = new ArrayList<>(Arrays.stream(list).boxed().toList());
            }
        }
        return Arrays.asList(copies).contains(null) ? null : copies;
    }

    Run run(Case given, long patience) {
        if (compiled.hasStaticState()) {
            load();
        }
        long tank = given.isTiny() ? TINY_CASE_PATIENCE : patience;
        cases++;
        started = System.currentTimeMillis();
        running = given;
        String got = null;
        Throwable thrown = null;
        try {
            fuel.setLong(null, tank);
            try {
                got = Report.json(entry.invoke(newSolution(), converted(given.args(), entry)));
            } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
                thrown = wrapper.getCause();
            } catch (ReflectiveOperationException | Error other) {
                thrown = other;
            }
            running = null;
            long left = fuel.getLong(null);
            return new Run(given, left < 0 ? null : got, thrown, left < 0, tank - Math.max(0, left), System.currentTimeMillis() - started);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private Object newSolution() throws ReflectiveOperationException {
        if (java.lang.reflect.Modifier.isStatic(entry.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = entry.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Null unless the thread has been on one case for too long. */
    Run stuck(Thread thread) {
        Case given = running;
        if (given == null || System.currentTimeMillis() - started < LONGEST_RUN_MILLIS) {
            return null;
        }
        Throwable where = new Throwable();
        where.setStackTrace(thread.getStackTrace());
        return new Run(given, null, where, true, 0, LONGEST_RUN_MILLIS);
    }
}
