import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Rewrites a solution so that it tells of each line, call and return, with the variables in sight. A lambda takes no step. */
final class Tracing extends TreeScanner<Void, Void> {
    private static final String TELL = Recorder.NAME + ".tell(";

    /** Java lets no code read a variable that may not have been set. */
    private record Variable(String name, boolean isSet) {}

    private final Source source;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    private List<Variable> scope = new ArrayList<>();
    /** Null outside a method. */
    private MethodTree method;

    Tracing(Source source) {
        this.source = source;
    }

    String rewritten() {
        scan(source.unit, null);
        StringBuilder text = new StringBuilder(source.text);
        insertions.descendingMap().forEach((at, insertion) -> text.insert(at.intValue(), insertion));
        return text.toString();
    }

    private void put(int at, String text) {
        insertions.merge(at, text, String::concat);
    }

    /** Each name and its value, after a comma. `assigned` has just been given one. */
    private String variables(String assigned) {
        return scope.stream().map(each -> ",\"" + each.name + "\"," + (each.isSet || each.name.equals(assigned) ? each.name : Recorder.NAME + ".UNSEEN"))
                .collect(Collectors.joining());
    }

    private String step(Tree tree) {
        return TELL + "\"line\"," + source.line(source.start(tree)) + "," + source.start(tree) + variables("") + ")";
    }

    private String look(String assigned) {
        return TELL + "\"look\"" + variables(assigned) + ");";
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || tree instanceof ExpressionTree || method != null && !source.isWritten(tree)) {
            return null;
        }
        List<Variable> outer = scope;
        scope = new ArrayList<>(outer);
        if (tree instanceof MethodTree declared) {
            traceMethod(declared);
        } else if (method == null || !traceStatement(tree)) {
            super.scan(tree, nothing);
        }
        scope = outer;
        return null;
    }

    private void traceMethod(MethodTree declared) {
        if (declared.getBody() == null || declared.getReturnType() == null || !source.isWritten(declared.getBody())) {
            return;
        }
        MethodTree around = method;
        method = declared;
        scope = new ArrayList<>(declared.getParameters().stream().map(each -> new Variable(each.getName().toString(), true)).toList());
        boolean isStatic = declared.getModifiers().getFlags().contains(Modifier.STATIC);
        String owner = isStatic ? "java.lang.invoke.MethodHandles.lookup().lookupClass()" : "this";
        int line = source.line(source.start(declared.getReturnType()));
        put(source.start(declared.getBody()), "{" + TELL + "\"enter\",\"" + declared.getName() + "\"," + line + "," + owner + variables("") + ");try");
        scan(declared.getBody(), null);
        put(source.end(declared.getBody()), "catch(Throwable pondhop$t){" + TELL + "\"throw\");throw pondhop$t;}finally{" + TELL + "\"leave\");}}");
        method = around;
    }

    /** False for one that only holds others. */
    private boolean traceStatement(Tree tree) {
        if (tree instanceof BlockTree block) {
            traceInTurn(block.getStatements());
        } else if (tree instanceof CaseTree branch && branch.getStatements() != null) {
            traceInTurn(branch.getStatements());
        } else if (tree instanceof CatchTree handler) {
            scan(handler.getBlock(), null);
        } else if (tree instanceof IfTree choice) {
            traceTest(choice.getCondition());
            scan(choice.getThenStatement(), null);
            scan(choice.getElseStatement(), null);
        } else if (tree instanceof WhileLoopTree loop) {
            traceLoop(loop, loop.getCondition(), loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            scan(loop.getStatement(), null);
            traceTest(loop.getCondition());
        } else if (tree instanceof ForLoopTree loop) {
            loop.getInitializer().forEach(this::declare);
            traceLoop(loop, loop.getCondition(), loop.getStatement());
        } else if (tree instanceof EnhancedForLoopTree loop) {
            scope.add(new Variable(loop.getVariable().getName().toString(), true));
            traceLoop(loop, null, loop.getStatement());
        } else if (tree instanceof ExpressionStatementTree statement) {
            put(source.start(tree), "{" + step(tree) + ";");
            put(source.end(tree), look(assignedBy(statement)) + "}");
        } else if (tree instanceof ReturnTree exit && exit.getExpression() != null) {
            put(source.start(tree), "{" + step(tree) + ";" + method.getReturnType() + " pondhop$r;");
            put(source.start(exit.getExpression()), " " + TELL + "\"return\",(Object)(pondhop$r=");
            put(source.end(exit.getExpression()), "))?pondhop$r:pondhop$r");
            put(source.end(tree), "}");
        } else if (tree instanceof ReturnTree || tree instanceof BreakTree || tree instanceof ContinueTree || tree instanceof ThrowTree) {
            put(source.start(tree), "{" + step(tree) + ";");
            put(source.end(tree), "}");
        } else {
            return false;
        }
        return true;
    }

    private void traceInTurn(List<? extends StatementTree> statements) {
        int declaration = -1;
        for (StatementTree statement : statements) {
            if (!(statement instanceof VariableTree)) {
                scan(statement, null);
                continue;
            }
            // The variables of `int a, b;` start at one place.
            if (source.start(statement) != declaration) {
                declaration = source.start(statement);
                put(declaration, step(statement) + ";");
            }
            declare(statement);
            if (source.text.charAt(source.end(statement) - 1) == ';') {
                put(source.end(statement), look(""));
            }
        }
    }

    /** A loop's head may also set a variable that was declared before it. */
    private void declare(StatementTree statement) {
        if (statement instanceof VariableTree variable) {
            scope.add(new Variable(variable.getName().toString(), variable.getInitializer() != null));
        } else if (statement instanceof ExpressionStatementTree setting) {
            scope.replaceAll(each -> new Variable(each.name, each.isSet || each.name.equals(assignedBy(setting))));
        }
    }

    private static String assignedBy(ExpressionStatementTree statement) {
        ExpressionTree work = statement.getExpression();
        Tree target = work instanceof AssignmentTree plain ? plain.getVariable()
                : work instanceof CompoundAssignmentTree compound ? compound.getVariable()
                : work instanceof UnaryTree count ? count.getExpression() : null;
        return String.valueOf(target);
    }

    private void traceLoop(Tree loop, ExpressionTree test, StatementTree body) {
        boolean stepsInBody = !traceTest(test);
        put(source.start(body), stepsInBody ? "{" + step(loop) + ";" : "");
        scan(body, null);
        put(source.end(body), stepsInBody ? "}" : "");
    }

    /** False if there is none. The compiler must still see that `while (true)` never ends. */
    private boolean traceTest(ExpressionTree written) {
        ExpressionTree test = written instanceof ParenthesizedTree brackets ? brackets.getExpression() : written;
        if (test == null || test instanceof LiteralTree) {
            return false;
        }
        put(source.start(test), step(test) + "&&" + Recorder.NAME + ".after(");
        put(source.end(test), variables("") + ")");
        return true;
    }
}
