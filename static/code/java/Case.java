import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** The arguments of one call, each an int[] or an Integer, and a right answer as JSON. */
record Case(String stage, String answer, List<Object> args) {
    private static final List<List<Case>> PIECES = Arrays.stream(Kit.CASES).map(Case::unpack).toList();

    /** A stage is "short", "long", "beyond", or the number of a family of hard cases. */
    static List<List<Case>> pieces(String stage) {
        return PIECES.stream().filter(piece -> !piece.isEmpty() && piece.get(0).stage.matches(stage)).toList();
    }

    private static List<Case> unpack(String[] parts) {
        byte[] packed = Base64.getDecoder().decode(String.join("", parts));
        try (InputStream lines = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return new String(lines.readAllBytes(), StandardCharsets.UTF_8).lines().map(Case::parse).toList();
        } catch (IOException damage) {
            throw new UncheckedIOException(damage);
        }
    }

    private static Case parse(String line) {
        String[] words = line.split(" ");
        List<Object> args = new ArrayList<>();
        for (String word : Arrays.copyOfRange(words, 2, words.length)) {
            args.add(word.startsWith("[") ? fromGaps(word) : Integer.valueOf(word));
        }
        return new Case(words[0], Kit.RETURNS.equals("list") ? Report.json(fromGaps(words[1])) : words[1], args);
    }

    private static int[] fromGaps(String list) {
        int[] values = numbersIn(list);
        for (int index = 1; index < values.length; index++) {
            values[index] += values[index - 1];
        }
        return values;
    }

    private static int[] numbersIn(String json) {
        return Arrays.stream(json.replace("[", "").replace("]", "").split(",")).mapToInt(Integer::parseInt).toArray();
    }

    /** With no list, the numbers count things. */
    int size() {
        return args.get(0) instanceof int[] list ? list.length : (Integer) args.get(0) + (Integer) args.get(1);
    }

    boolean isTiny() {
        return size() <= 7 && !(args.get(0) instanceof int[] list && Arrays.stream(list).anyMatch(value -> value > 100));
    }

    /** As the puzzle's box takes it. */
    String text() {
        String text = Kit.PATTERN;
        for (Object arg : args) {
            text = text.replaceFirst("\\{}", Report.json(arg));
        }
        return text;
    }

    boolean accepts(String got) {
        return switch (Kit.RETURNS) {
            case "moves" -> got.matches("\\[\\[\\d\\d?,\\d\\d?](,\\[\\d\\d?,\\d\\d?]){0,200}]") && swapsTeams(numbersIn(got));
            case "yes or no" -> got.equals(answer) || got.equals(answer.equals("true") ? "1" : "0");
            default -> got.equals(answer);
        };
    }

    /** A pad holds the direction in which its animal moves. */
    private boolean swapsTeams(int[] moves) {
        int frogs = (Integer) args.get(0);
        int toads = (Integer) args.get(1);
        int[] pads = new int[frogs + toads + 1];
        Arrays.setAll(pads, pad -> Integer.compare(frogs, pad));
        for (int move = 0; move < moves.length; move += 2) {
            int from = moves[move];
            int to = moves[move + 1];
            if (Math.max(from, to) >= pads.length || pads[from] == 0 || pads[to] != 0) {
                return false;
            }
            int way = pads[from];
            if (to != from + way && !(to == from + 2 * way && pads[from + way] == -way)) {
                return false;
            }
            pads[from] = 0;
            pads[to] = way;
        }
        int[] goal = new int[pads.length];
        Arrays.setAll(goal, pad -> Integer.compare(pad, toads));
        return Arrays.equals(pads, goal);
    }
}
