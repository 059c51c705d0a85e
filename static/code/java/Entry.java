import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreeScanner;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** The method that the judge calls, and the constructors that make its object, outermost first. */
record Entry(Call method, List<Call> constructors, int versions) {
    /** A method or a constructor, in the class of this binary name. */
    record Call(Outline.Part part, String owner, Arguments arguments) {
        String name() {
            return part.element().getSimpleName().toString();
        }
    }

    /** The entry in one instance of the program. */
    interface Loaded {
        Object call(List<?> args) throws ReflectiveOperationException;
    }

    static boolean isItsName(CharSequence name) {
        return name.toString().replace("_", "").equalsIgnoreCase(Kit.ENTRY.replace("_", ""));
    }

    /** The last method of the judge's name that fits the sample, or else the only one of any name. Null if there is none. */
    static Entry chosen(Outline outline, List<?> sample) {
        List<Outline.Part> methods = outline.parts.stream()
                .filter(part -> part.is(ElementKind.METHOD) && ((MethodTree) part.tree()).getBody() != null).toList();
        List<Call> fitting = methods.stream().map(part -> call(outline, part, sample)).filter(Objects::nonNull)
                .filter(call -> isItsName(call.name()) || answers(call)).toList();
        // With a length, a helper that takes a position may seem to fit, and have the name.
        List<Call> named = outermost(outline, fitting.stream().filter(call -> isItsName(call.name()))
                .filter(call -> call.arguments.parameters().size() == sample.size() || !isHelper(outline, call, fitting)).toList());
        if (!named.isEmpty()) {
            return withConstructors(outline, named.get(named.size() - 1), sample, named.size());
        }
        List<Outline.Part> unfit = methods.stream()
                .filter(part -> isItsName(part.element().getSimpleName()) && fitting.stream().noneMatch(call -> call.part == part)).toList();
        List<Call> others = outermost(outline, fitting).stream()
                .filter(call -> unfit.stream().noneMatch(part -> outline.usedBy(part).contains(call.part))).toList();
        if (others.stream().map(Call::name).distinct().count() == 1) {
            return withConstructors(outline, others.get(others.size() - 1), sample, others.size());
        }
        // The case may go to the constructor instead.
        return unfit.stream().filter(part -> ((MethodTree) part.tree()).getParameters().isEmpty())
                .map(part -> withConstructors(outline, call(outline, part, List.of()), sample, 1))
                .filter(entry -> entry.constructors.stream().anyMatch(call -> call != null && !call.arguments.equals(Arguments.NONE)))
                .findFirst().orElse(null);
    }

    private static Call call(Outline outline, Outline.Part part, List<?> sample) {
        Arguments arguments = Arguments.fitting((ExecutableElement) part.element(), sample, outline.source.task.getTypes());
        String owner = outline.source.task.getElements().getBinaryName((TypeElement) part.owner().element()).toString();
        return arguments == null ? null : new Call(part, owner, arguments);
    }

    /**
     * One that returns nothing prints or tests, unless the answer is a changed argument and it prints nothing. One that
     * takes any object, such as `equals`, is not about the problem.
     */
    private static boolean answers(Call call) {
        boolean returns = ((ExecutableElement) call.part.element()).getReturnType().getKind() != TypeKind.VOID;
        return (returns || Plan.ANSWER_IN != null && !prints(call.part)) && !List.of(call.arguments.classes()).contains(Object.class);
    }

    private static boolean prints(Outline.Part method) {
        List<String> members = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMemberSelect(MemberSelectTree member, Void nothing) {
                members.add(member.toString());
                return super.visitMemberSelect(member, nothing);
            }
        }.scan(method.tree(), null);
        return members.contains("System.out");
    }

    private static List<Call> outermost(Outline outline, List<Call> calls) {
        return calls.stream().filter(call -> !isHelper(outline, call, calls)).toList();
    }

    private static boolean isHelper(Outline outline, Call call, List<Call> others) {
        Set<Outline.Part> used = outline.usedBy(call.part);
        return others.stream().anyMatch(other -> !used.contains(other.part) && outline.usedBy(other.part).contains(call.part));
    }

    /** A constructor that takes the case is given it. Null stands for a class with neither such a one nor a plain one. */
    private static Entry withConstructors(Outline outline, Call method, List<?> sample, int versions) {
        List<Call> constructors = new ArrayList<>();
        List<List<?>> offers = method.arguments.equals(Arguments.NONE) ? List.of(sample) : List.of(List.of(), sample);
        for (Outline.Part inner = method.part; inner.owner() != null && !inner.element().getModifiers().contains(Modifier.STATIC); inner = inner.owner()) {
            List<Outline.Part> declared = outline.membersOf(inner.owner()).stream()
                    .filter(part -> part.is(ElementKind.CONSTRUCTOR) && part.owner().is(ElementKind.CLASS))
                    .filter(part -> !part.owner().element().getModifiers().contains(Modifier.ABSTRACT)).toList();
            constructors.add(0, offers.stream().flatMap(args -> declared.stream().map(part -> call(outline, part, args)))
                    .filter(Objects::nonNull).findFirst().orElse(null));
            offers = List.of(List.of());
        }
        return new Entry(method, constructors, versions);
    }

    List<Outline.Part> parts() {
        return Stream.concat(Stream.of(method), constructors.stream().filter(Objects::nonNull)).map(Call::part).toList();
    }

    Loaded load(ClassLoader loader) throws ReflectiveOperationException {
        Method called = loader.loadClass(method.owner).getDeclaredMethod(method.name(), method.arguments.classes());
        called.setAccessible(true);
        Loaded object = args -> null;
        Class<?> outer = null;
        for (Call call : constructors) {
            Class<?> type = loader.loadClass(call.owner);
            Constructor<?> constructor = type.getDeclaredConstructor(after(outer, call.arguments.classes()).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            Loaded around = object;
            object = args -> constructor.newInstance(after(around.call(args), call.arguments.of(args)).toArray());
            outer = type;
        }
        Loaded solution = object;
        return args -> {
            Object[] given = method.arguments.of(args);
            return method.arguments.answer(called.invoke(solution.call(args), given), given, args);
        };
    }

    /** An inner class's constructor takes the outer object first. */
    private static Stream<Object> after(Object outer, Object[] own) {
        return Stream.concat(Stream.ofNullable(outer), Stream.of(own));
    }
}
