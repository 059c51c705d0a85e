import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** A paste that compiles, because whatever did not, and the entry does not need, is left out. */
final class Trimmed {
    Outline outline;
    Entry entry;
    Set<Outline.Part> needed;
    private final Imports imports;
    /** For each class that has lost a supertype or an annotation, the reason. */
    private final Map<String, Compiled.Unreadable> losses = new HashMap<>();

    /** Leaving one part out may break another, or bare a mistake that javac had passed over. */
    Trimmed(Paste paste, List<?> sample) throws Compiled.Unreadable {
        imports = paste.imports;
        for (String text = paste.text; text != null; ) {
            outline = new Outline(Source.analysed(text));
            Edits edits = new Edits(outline.source);
            dropUnknownMarks(edits);
            outline.parts.stream().filter(part -> part.tree() instanceof ClassTree).forEach(type -> dropUnknownSupertypes(type, edits));
            if (edits.isEmpty()) {
                choose(sample);
                dropUnneeded(edits);
            }
            String edited = edits.applied();
            if (edited.equals(text) && !outline.source.mistakes().isEmpty()) {
                throw refusal(outline.source.mistakes().get(0));
            }
            text = edited.equals(text) ? null : edited;
        }
        if (entry.constructors().contains(null)) {
            throw noEntry();
        }
    }

    private void choose(List<?> sample) throws Compiled.Unreadable {
        entry = Entry.chosen(outline, sample);
        if (entry == null || !Entry.isItsName(entry.method().name())) {
            // It may fail to fit only through its mistake.
            for (Source.Mistake mistake : outline.source.mistakes()) {
                Outline.Part part = outline.at(mistake.at());
                if (part != null && part.tree() instanceof MethodTree method && Entry.isItsName(method.getName())) {
                    throw refusal(mistake);
                }
            }
        }
        if (entry == null) {
            throw noEntry();
        }
        needed = outline.neededBy(entry.parts());
        // Any other class might lack its `equals` without a word from javac.
        List<Outline.Part> owners = owners().toList();
        for (Outline.Part part : outline.parts) {
            if (needed.contains(part) && !owners.contains(part) && loss(part) != null) {
                throw loss(part);
            }
        }
    }

    private Stream<Outline.Part> owners() {
        return Stream.iterate(entry.method().part().owner(), owner -> owner != null, Outline.Part::owner);
    }

    private void dropUnknownMarks(Edits edits) {
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitAnnotation(AnnotationTree mark, Void nothing) {
                for (Source.Mistake mistake : mistakesIn(mark)) {
                    Outline.Part marked = outline.at(mistake.at());
                    if (marked != null && (mistake.isOfUnknownName() || loss(marked.owner()) != null)) {
                        edits.replace(mark, "");
                        noteLoss(marked, mistake);
                    }
                }
                return null;
            }
        }.scan(outline.source.unit, null);
    }

    private void dropUnknownSupertypes(Outline.Part part, Edits edits) {
        ClassTree type = (ClassTree) part.tree();
        dropUnknown(part, "extends", Stream.ofNullable(type.getExtendsClause()).toList(), edits);
        dropUnknown(part, part.is(ElementKind.INTERFACE) ? "extends" : "implements", type.getImplementsClause(), edits);
    }

    private void dropUnknown(Outline.Part type, String keyword, List<? extends Tree> supertypes, Edits edits) {
        List<Tree> known = new ArrayList<>(supertypes);
        for (Tree supertype : supertypes) {
            mistakesIn(supertype).stream().filter(Source.Mistake::isOfUnknownName).findFirst().ifPresent(mistake -> {
                known.remove(supertype);
                noteLoss(type, mistake);
            });
        }
        if (known.size() < supertypes.size()) {
            Source source = outline.source;
            edits.replace(source.text.lastIndexOf(keyword, source.start(supertypes.get(0))), source.end(supertypes.get(supertypes.size() - 1)),
                    known.isEmpty() ? "" : known.stream().map(Tree::toString).collect(Collectors.joining(", ", keyword + " ", "")));
        }
    }

    private void dropUnneeded(Edits edits) throws Compiled.Unreadable {
        List<Outline.Part> unwanted = new ArrayList<>();
        for (Source.Mistake mistake : outline.source.mistakes()) {
            Outline.Part part = outline.at(mistake.at());
            // Of two fields of one name, javac passes over the second, and either could be meant.
            if (part == null || needed.contains(part) || part.is(ElementKind.FIELD) && mistake.code().equals("compiler.err.already.defined")) {
                throw refusal(mistake);
            }
            unwanted.add(part);
        }
        if (entry.constructors().contains(null)) {
            owners().forEach(owner -> unwanted.addAll(idleConstructors(owner)));
        }
        List<Tree> trees = unwanted.stream().map(Outline.Part::tree).toList();
        unwanted.forEach(part -> edits.remove(outline.membersOf(part.owner()).stream().map(Outline.Part::tree).toList(), trees));
    }

    /** If they touch no field that the entry needs, the default constructor can take their place. */
    private List<Outline.Part> idleConstructors(Outline.Part type) {
        List<Outline.Part> constructors = outline.membersOf(type).stream().filter(part -> part.is(ElementKind.CONSTRUCTOR)).toList();
        boolean matter = constructors.stream().flatMap(constructor -> outline.usedBy(constructor).stream()).filter(needed::contains)
                .anyMatch(part -> part.is(ElementKind.CONSTRUCTOR) || part.is(ElementKind.FIELD) && !part.element().getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL)));
        return matter || !type.is(ElementKind.CLASS) ? List.of() : constructors;
    }

    private List<Source.Mistake> mistakesIn(Tree tree) {
        return outline.source.mistakes().stream().filter(mistake -> outline.source.holds(tree, mistake.at())).toList();
    }

    private void noteLoss(Outline.Part part, Source.Mistake mistake) {
        if (part.tree() instanceof ClassTree) {
            losses.putIfAbsent(String.valueOf(part.element()), refusal(mistake));
        }
    }

    private Compiled.Unreadable loss(Outline.Part part) {
        return part != null && part.tree() instanceof ClassTree ? losses.get(String.valueOf(part.element())) : null;
    }

    /** An unknown name is told with the import or the supertype that should have brought it. */
    private Compiled.Unreadable refusal(Source.Mistake mistake) {
        if (!mistake.isOfUnknownName()) {
            return mistake.refusal();
        }
        String cause = imports.missing(outline.source.text.substring(mistake.at()).split("\\P{javaJavaIdentifierPart}", 2)[0]);
        Outline.Part part = outline.at(mistake.at());
        if (cause == null && part != null && loss(part.owner()) != null) {
            cause = loss(part.owner()).getMessage();
        }
        return new Compiled.Unreadable(mistake.line(), mistake.message() + (cause == null ? "" : "\n" + cause));
    }

    private static Compiled.Unreadable noEntry() {
        return new Compiled.Unreadable(0, Plan.phrase("no entry", Kit.ENTRY));
    }
}
