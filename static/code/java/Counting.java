import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Rewrites a solution so that each call and each turn of a loop burns fuel, with every line where it was. */
final class Counting extends TreeScanner<Void, Void> {
    private static final String BURN = "pondhop.Fuel.burn();";

    /** Whether one case could leave something behind for the next. */
    boolean hasStaticState;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final TreeMap<Long, String> insertions = new TreeMap<>();

    Counting(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    String rewritten(String source) {
        scan(unit, null);
        StringBuilder text = new StringBuilder(source);
        insertions.descendingMap().forEach((at, insertion) -> text.insert(at.intValue(), insertion));
        return text.toString();
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree instanceof ForLoopTree loop) {
            count(loop.getStatement());
        } else if (tree instanceof EnhancedForLoopTree loop) {
            count(loop.getStatement());
        } else if (tree instanceof WhileLoopTree loop) {
            count(loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            count(loop.getStatement());
        } else if (tree instanceof MethodTree method && method.getBody() != null && method.getReturnType() != null) {
            count(method.getBody());
        } else if (tree instanceof LambdaExpressionTree lambda && lambda.getBody() instanceof BlockTree body) {
            count(body);
        } else if (tree instanceof VariableTree field) {
            Set<Modifier> flags = field.getModifiers().getFlags();
            boolean isConstant = flags.contains(Modifier.FINAL) && field.getType() != null && field.getType().getKind() == Tree.Kind.PRIMITIVE_TYPE;
            hasStaticState |= flags.contains(Modifier.STATIC) && !isConstant;
        }
        return super.scan(tree, nothing);
    }

    private void count(Tree body) {
        insertions.merge(positions.getStartPosition(unit, body), "{" + BURN, String::concat);
        insertions.merge(positions.getEndPosition(unit, body), "}", String::concat);
    }
}
