import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Vector;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** How a method takes a case's values: as fresh copies of the types that it asks for, perhaps with their lengths. */
record Arguments(List<Parameter> parameters) {
    static final Arguments NONE = new Arguments(List.of());
    /** Only its name tells a length from a position to start at. */
    private static final String LENGTH = "(?i)([nm]|sz|count|\\w*(size|len|length))\\d?|(size|len|length)\\w+";
    private static final Map<String, Class<?>> PRIMITIVES =
            Map.of("int", int.class, "long", long.class, "short", short.class, "byte", byte.class,
                    "double", double.class, "float", float.class, "boolean", boolean.class, "char", char.class);
    private static final List<Supplier<Collection<Object>>> LISTS = List.of(ArrayList::new, LinkedList::new, Vector::new);

    /** A type, with that of its items if it has any. The class of a type that is not the JDK's is `void`. */
    record Shape(Class<?> raw, Shape item) {
        static Shape of(TypeMirror type, Types types) {
            if (type instanceof ArrayType array) {
                Shape item = of(array.getComponentType(), types);
                return item.raw == void.class ? item : new Shape(item.raw.arrayType(), item);
            }
            String name = types.erasure(type).toString();
            Class<?> raw = PRIMITIVES.getOrDefault(name, Class.forName(Object.class.getModule(), name));
            Shape item = type instanceof DeclaredType generic && generic.getTypeArguments().size() == 1 ? of(generic.getTypeArguments().get(0), types) : null;
            return new Shape(raw == null ? void.class : raw, item);
        }
    }

    /** It gets the case's argument of this index, or else its length. */
    record Parameter(Shape shape, int index, boolean isLength) {}

    /** Null if the method takes other arguments than the sample's. */
    static Arguments fitting(ExecutableElement method, List<?> sample, Types types) {
        int[] lists = IntStream.range(0, sample.size()).filter(index -> length(sample.get(index)) >= 0).toArray();
        int lengths = method.getParameters().size() - sample.size();
        boolean isShared = lengths == 1 && IntStream.of(lists).mapToLong(index -> length(sample.get(index))).distinct().count() == 1;
        if (lengths != 0 && lengths != lists.length && !isShared) {
            return null;
        }
        List<Parameter> parameters = new ArrayList<>();
        int values = 0;
        for (VariableElement parameter : method.getParameters()) {
            Shape shape = Shape.of(parameter.asType(), types);
            int measured = parameters.size() - values;
            boolean isLength = measured < lengths && converted(0L, shape) != null && parameter.getSimpleName().toString().matches(LENGTH);
            parameters.add(new Parameter(shape, isLength ? lists[measured] : values++, isLength));
        }
        Arguments arguments = new Arguments(parameters);
        return values == sample.size() && Arrays.stream(arguments.of(sample)).allMatch(Objects::nonNull) ? arguments : null;
    }

    Class<?>[] classes() {
        return parameters.stream().map(parameter -> parameter.shape.raw).toArray(Class<?>[]::new);
    }

    Object[] of(List<?> args) {
        return parameters.stream().map(each -> converted(each.isLength ? (Object) length(args.get(each.index)) : args.get(each.index), each.shape)).toArray();
    }

    /** The answer of a call that was `given` these values for a case's `args`. */
    Object answer(Object returned, Object[] given, List<?> args) {
        for (int place = 0; Plan.ANSWER_IN != null && place < given.length; place++) {
            Parameter parameter = parameters.get(place);
            if (parameter.index == Plan.ANSWER_IN && !parameter.isLength) {
                if (Plan.RETURNS_COUNT) return first(given[place], returned);
                return args.get(parameter.index) instanceof String && given[place] instanceof char[] letters ? new String(letters) : given[place];
            }
        }
        return returned;
    }

    /** What is no count of the items is the answer itself. */
    private static Object first(Object items, Object returned) {
        List<?> all = items instanceof List<?> list ? list : IntStream.range(0, Array.getLength(items)).mapToObj(at -> Array.get(items, at)).toList();
        return returned instanceof Integer count && count >= 0 && count <= all.size() ? all.subList(0, count) : returned;
    }

    /** -1 for a value that has none. */
    private static long length(Object value) {
        return value instanceof List<?> items ? items.size() : value instanceof String text ? text.length() : -1;
    }

    /** Null if the value is of another type. */
    private static Object converted(Object value, Shape shape) {
        if (value instanceof List<?> items) {
            return shape.raw.isArray() ? array(items, shape.item) : list(items, shape);
        }
        return switch (shape.raw.getSimpleName()) {
            case "int", "Integer" -> value instanceof Long number ? (Object) number.intValue() : null;
            case "long", "Long" -> value instanceof Long ? value : null;
            case "short", "Short" -> value instanceof Long number ? (Object) number.shortValue() : null;
            case "byte", "Byte" -> value instanceof Long number ? (Object) number.byteValue() : null;
            case "float", "Float" -> value instanceof Number number ? (Object) number.floatValue() : null;
            case "char[]" -> value instanceof String text ? text.toCharArray() : null;
            case "double", "Double" -> value instanceof Number number ? (Object) number.doubleValue() : null;
            case "boolean", "Boolean" -> value instanceof Boolean ? value : null;
            case "char", "Character" -> value instanceof String text && text.length() == 1 ? (Object) text.charAt(0) : null;
            // The items of a list that has no type argument.
            case "Object" -> value instanceof Long number && number == number.intValue() ? (Object) number.intValue() : value;
            default -> shape.raw.isInstance(value) ? value : null;
        };
    }

    private static Object array(List<?> items, Shape itemShape) {
        Object array = Array.newInstance(itemShape.raw, items.size());
        for (int index = 0; index < items.size(); index++) {
            Object item = converted(items.get(index), itemShape);
            if (item == null) {
                return null;
            }
            Array.set(array, index, item);
        }
        return array;
    }

    private static Object list(List<?> items, Shape shape) {
        Collection<Object> list = LISTS.stream().map(Supplier::get).filter(shape.raw::isInstance).findFirst().orElse(null);
        if (list == null) {
            return null;
        }
        Shape itemShape = shape.item == null ? new Shape(Object.class, null) : shape.item;
        items.forEach(item -> list.add(converted(item, itemShape)));
        return list.contains(null) ? null : list;
    }
}
