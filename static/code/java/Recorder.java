import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Records one case line by line, as the page's runners do. ../recording.js has the same limits. */
final class Recorder implements BiConsumer<String, Object[]> {
    static final String NAME = "pondhop.Trace";
    /** The class that a traced solution calls. */
    static final String SOURCE = """
            package pondhop;
            public class Trace {
                public static final Object UNSEEN = new Object();
                public static java.util.function.BiConsumer<String, Object[]> listener;
                public static boolean tell(String event, Object... words) { if (listener != null) listener.accept(event, words); return true; }
                public static boolean after(boolean test, Object... variables) { tell("look", variables); return test; }
            """ + Stream.of("<T> T", "boolean", "char", "byte", "short", "int", "long", "float", "double")
                    .map(type -> "public static %s note(int number, %s value) { tell(\"note\", number, value); return value; }\n".formatted(type, type.replace("<T> ", "")))
                    .collect(Collectors.joining()) + "}";
    private static final int MOST_VARIABLES = 24, MOST_NOTES = 200, MOST_PRINTED = 20_000;
    private static final long MOST_STEPS = Plan.WHOLE.get("mostSteps", Long.class), FUEL = 20_000_000;

    /** One that is under way, in the object or the class that has its fields. */
    private static final class Call {
        Object owner, line, start = 0, returned;
        Map<String, Object> variables = Map.of();
        boolean hasThrown;
    }

    private final List<Map<String, Object>> steps = new ArrayList<>();
    private final Held values = new Held();
    private final Deque<Call> calls = new ArrayDeque<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private List<Object> notes;
    private String entry;
    private Object unseen;
    private int roomToPrint = MOST_PRINTED;
    private boolean isOpen, isCut, isBusy;

    /** Null if the solution cannot be traced. `earlier` is null unless the failure needs it. */
    static Map<String, Object> record(Plan.Case earlier, Plan.Case given) {
        for (String text : List.of("noted", "source")) {
            try {
                Runner runner = new Runner(Compiled.of(Plan.WHOLE.get(text, String.class)).program(Plan.WHOLE.get("sample", List.class), true));
                Map<String, Object> recording = new Recorder().recorded(runner, earlier, given);
                recording.put("sites", text.equals("noted") ? Plan.WHOLE.get("sites", Map.class) : Map.of());
                return recording;
            } catch (Compiled.Unreadable | ReflectiveOperationException upset) {
                // The notes may have upset the inference of a type.
            }
        }
        return null;
    }

    private Map<String, Object> recorded(Runner runner, Plan.Case earlier, Plan.Case given) throws ReflectiveOperationException {
        if (earlier != null) {
            runner.run(earlier);
        }
        entry = runner.entry();
        Class<?> trace = runner.instance().loadClass(NAME);
        unseen = trace.getField("UNSEEN").get(null);
        trace.getField("listener").set(null, this);
        PrintStream quiet = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        Runner.Run run = runner.run(given.within(FUEL));
        System.setOut(quiet);
        Map<String, Object> fault = run.isUnfinished() ? Map.of("limit", "fuel") : Map.of("message", String.valueOf(run.thrown()));
        Map<String, Object> result = run.isUnfinished() || run.thrown() != null ? Map.of("fault", fault) : Map.of("answer", Json.write(run.got(), false));
        return new LinkedHashMap<>(Map.of("steps", steps, "values", values.listed(), "isCut", isCut, "result", result));
    }

    @Override
    public void accept(String event, Object[] words) {
        // A collection of the solution's own runs its code when it is looked into, and a constructor is no part of the case.
        if (isCut || isBusy || calls.isEmpty() && (!event.equals("enter") || !words[0].equals(entry))) {
            return;
        }
        isBusy = true;
        try {
            hear(event, words, calls.peek());
        } finally {
            isBusy = false;
        }
    }

    private void hear(String event, Object[] words, Call call) {
        switch (event) {
            case "look" -> see(call, words, 0);
            case "return" -> call.returned = values.indexOf(words[0]);
            case "throw" -> call.hasThrown = true;
            case "note" -> {
                if (isOpen && notes.size() < MOST_NOTES) {
                    notes.add(List.of(words[0], values.indexOf(words[1])));
                }
            }
            case "line" -> {
                close();
                call.line = words[0];
                call.start = words[1];
                see(call, words, 2);
                add(Map.of());
            }
            case "enter" -> {
                close();
                calls.push(new Call());
                calls.peek().line = words[1];
                calls.peek().owner = words[2];
                see(calls.peek(), words, 3);
                add(Map.of("call", words[0], "parameters", List.copyOf(calls.peek().variables.keySet())));
            }
            default -> leave(call);
        }
    }

    private void leave(Call call) {
        if (!call.hasThrown && !isOpen) {
            add(Map.of("isBack", true));
        }
        if (!call.hasThrown && isOpen) {
            steps.get(steps.size() - 1).put("returns", true);
            steps.get(steps.size() - 1).put("returned", call.returned);
        }
        close();
        calls.pop();
        if (!call.hasThrown && !calls.isEmpty()) {
            add(Map.of("isBack", true));
        }
    }

    /** One that cannot be read here keeps the value that it was last seen with. */
    private void see(Call call, Object[] words, int first) {
        Map<String, Object> seen = new LinkedHashMap<>();
        for (int at = first; at < words.length; at += 2) {
            String name = (String) words[at];
            if (words[at + 1] != unseen || call.variables.containsKey(name)) {
                seen.put(name, words[at + 1] == unseen ? call.variables.get(name) : words[at + 1]);
            }
        }
        call.variables = seen;
    }

    private void add(Map<String, Object> details) {
        isCut = steps.size() >= MOST_STEPS || values.isFull();
        isOpen = !isCut;
        if (isOpen) {
            notes = new ArrayList<>();
            Map<String, Object> step = new LinkedHashMap<>(details);
            step.putAll(Map.of("line", calls.peek().line, "start", calls.peek().start, "depth", calls.size(), "notes", notes));
            steps.add(step);
        }
    }

    private void close() {
        if (!isOpen) {
            return;
        }
        isOpen = false;
        Map<String, Object> variables = new LinkedHashMap<>(calls.peek().variables), step = steps.get(steps.size() - 1);
        Held.fieldsOf(calls.peek().owner).forEach((name, value) -> variables.put(variables.containsKey(name) ? "this." + name : name, value));
        step.put("variables", variables.entrySet().stream().limit(MOST_VARIABLES).map(each -> List.of(each.getKey(), values.indexOf(each.getValue()))).toList());
        String text = printed.toString(StandardCharsets.UTF_8);
        printed.reset();
        if (!text.isEmpty() && roomToPrint > 0) {
            step.put("printed", text);
            roomToPrint -= text.length();
        }
    }
}
