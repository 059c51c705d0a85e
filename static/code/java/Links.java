import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;

/** Ways back to the page from a failure. docs/formats.md has their formats. */
final class Links {
    private static final String ADDRESS = Plan.WHOLE.get("address", String.class);

    private Links() {}

    /** It holds what a judge's panel would, which the page then settles. */
    static String toBoard(Plan.Case given, String got) {
        return Plan.phrase("link", ADDRESS + "?z=" + packed("Input: " + given.written() + (got == null ? "" : "\nOutput: " + got)));
    }

    /** A link, or the name of a file where that would be too long. Null if there is no recording to be had. */
    static String toRecording(Plan.Case earlier, Plan.Case given) {
        Map<String, Object> recording = Recorder.record(earlier, given);
        if (recording == null) {
            return null;
        }
        Map<String, Object> run = new LinkedHashMap<>(Map.of("version", 1));
        run.put("problem", Plan.WHOLE.get("problem", String.class));
        run.put("source", Plan.WHOLE.get("source", String.class));
        run.put("input", given.written());
        run.put("earlier", earlier == null ? null : earlier.written());
        run.put("right", given.answers().stream().map(right -> Json.write(right, false)).toList());
        run.put("recording", recording);
        String json = Json.write(run, false), packed = packed(json);
        if (packed.length() <= Plan.WHOLE.get("longestLink", Long.class)) {
            return Plan.phrase("step", ADDRESS + "?view=code&run=" + packed);
        }
        Path file = Path.of("Recording-%06x.json".formatted(json.hashCode() & 0xffffff));
        try {
            Files.writeString(file, json);
            return Plan.phrase("step in a file", file);
        } catch (IOException refusal) {
            return Plan.phrase("no file", refusal);
        }
    }

    private static String packed(String text) {
        Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION);
        deflater.setInput(text.getBytes(StandardCharsets.UTF_8));
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] piece = new byte[4096];
        while (!deflater.finished()) {
            packed.write(piece, 0, deflater.deflate(piece));
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }
}
