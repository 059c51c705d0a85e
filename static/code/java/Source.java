import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A text as javac sees it, in memory, with nothing beside it but the JDK and what we provide. */
final class Source {
    static final String FILE_NAME = "Solution.java";
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager JDK_ONLY = JAVAC.getStandardFileManager(null, null, null);
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW");

    /** What javac refuses, at an offset in the text. */
    record Mistake(int at, long line, String code, String message) {
        boolean isOfUnknownName() {
            return code.startsWith("compiler.err.cant.resolve") || code.equals("compiler.err.doesnt.exist");
        }

        Compiled.Unreadable refusal() {
            return new Compiled.Unreadable(line, message);
        }
    }

    final String text;
    final JavacTask task;
    final Trees trees;
    final CompilationUnitTree unit;
    /** By their binary names, once they are generated. */
    final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    private final DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();

    private enum Stage { PARSED, ANALYSED, GENERATED }

    private Source(String text, Stage stage) {
        this.text = text;
        List<JavaFileObject> files = List.of(file(FILE_NAME, text), file("Fuel.java", Fuel.SOURCE), file("Pair.java", Imports.PAIR), file("Trace.java", Recorder.SOURCE));
        int needed = stage == Stage.PARSED ? 1 : text.contains(Recorder.NAME) ? 4 : 3;
        task = (JavacTask) JAVAC.getTask(null, inMemory(), said, OPTIONS, null, files.subList(0, needed));
        trees = Trees.instance(task);
        try {
            JDK_ONLY.setLocation(StandardLocation.CLASS_PATH, List.of());
            JDK_ONLY.setLocation(StandardLocation.SOURCE_PATH, List.of());
            unit = task.parse().iterator().next();
            if (stage == Stage.ANALYSED) {
                task.analyze();
            } else if (stage == Stage.GENERATED) {
                task.generate();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static Source parsed(String text) {
        return new Source(text, Stage.PARSED);
    }

    /** Its trees have types and elements. */
    static Source analysed(String text) {
        return new Source(text, Stage.ANALYSED);
    }

    static Source generated(String text) {
        return new Source(text, Stage.GENERATED);
    }

    List<Mistake> mistakes() {
        return said.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .map(each -> new Mistake((int) each.getPosition(), each.getLineNumber(), each.getCode(), each.getMessage(null))).toList();
    }

    /** The compiler adds trees of its own, such as a default constructor. */
    boolean isWritten(Tree tree) {
        return start(tree) >= 0 && end(tree) > start(tree);
    }

    boolean holds(Tree tree, int at) {
        return isWritten(tree) && start(tree) <= at && at < end(tree);
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int line(int at) {
        return (int) unit.getLineMap().getLineNumber(at);
    }

    private JavaFileManager inMemory() {
        return new ForwardingJavaFileManager<JavaFileManager>(JDK_ONLY) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/Compiled.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.compute(name, (key, earlier) -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    private static JavaFileObject file(String name, String text) {
        return new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            // A public class may then have any name.
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }
}
