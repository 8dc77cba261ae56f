package graderhost;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.List;

/** Edits to one source file. They add no lines, so stack traces keep the student's numbers. */
final class Splices {
    private record Splice(int start, int end, int order, CharSequence text) implements Comparable<Splice> {
        @Override
        public int compareTo(Splice other) {
            return start != other.start ? start - other.start : order - other.order;
        }
    }

    private final List<Splice> splices = new ArrayList<>();
    private final SourcePositions positions;
    private final CompilationUnitTree unit;
    private final String source;

    Splices(SourcePositions positions, CompilationUnitTree unit, String source) {
        this.positions = positions;
        this.unit = unit;
        this.source = source;
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    int line(int position) {
        return (int) unit.getLineMap().getLineNumber(position);
    }

    /** False for what the compiler made up, such as a default constructor. */
    boolean isWritten(Tree tree) {
        return tree != null && start(tree) >= 0 && end(tree) > start(tree);
    }

    String text(Tree tree) {
        return source.substring(start(tree), end(tree));
    }

    void insert(int at, CharSequence text) {
        splices.add(new Splice(at, at, splices.size(), text));
    }

    /** Puts text around a tree. At one position, later wraps go inside earlier ones. */
    void wrap(Tree tree, CharSequence before, String after) {
        wrap(start(tree), end(tree), before, after);
    }

    void wrap(int start, int end, CharSequence before, String after) {
        insert(start, before);
        splices.add(new Splice(end, end, start == end ? splices.size() : -splices.size(), after));
    }

    void replace(Tree tree, String text) {
        String lineEnds = text(tree).replaceAll("[^\n]", "");
        splices.add(new Splice(start(tree), end(tree), splices.size(), text + lineEnds));
    }

    String apply() {
        splices.sort(null);
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (Splice splice : splices) {
            // Inside replaced text, or a type that several variables share.
            if (splice.start < done) continue;
            out.append(source, done, splice.start).append(splice.text);
            done = splice.end;
        }
        return out.append(source, done, source.length()).toString();
    }
}
