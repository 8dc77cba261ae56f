package graderhost;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.tools.javac.api.JavacTaskPool;
import com.sun.tools.javac.code.Scope;
import com.sun.tools.javac.code.Symbol;
import com.sun.tools.javac.tree.JCTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Runs javac. Reading the JDK's classes is most of a small compile, so they are kept from one
 * run to the next, as JShell keeps them. Nothing of a program is kept.
 */
final class Javac {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");
    /** Every name that javac has seen stays in its table until then. */
    private static final int MOST_RUNS = 500;

    interface Job {
        /** Goes on with sources that parse. */
        Map<String, Object> finish(Pass pass) throws IOException;
    }

    final class Pass {
        JavacTask task;
        Iterable<? extends CompilationUnitTree> units = List.of();
        private final DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        private boolean parses;
        private boolean fails;

        Map<String, String> generate() throws IOException {
            files.bytecode.clear();
            task.generate();
            return files.bytecode;
        }

        List<Object> errors() {
            List<Object> errors = new ArrayList<>();
            for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
                if (each.getKind() != Diagnostic.Kind.ERROR) continue;
                Map<String, Object> error = new LinkedHashMap<>();
                error.put("file", each.getSource() instanceof Source source ? source.path : null);
                error.put("line", each.getLineNumber());
                error.put("offset", each.getPosition());
                error.put("code", each.getCode());
                error.put("message", each.getMessage(Locale.ROOT));
                errors.add(error);
            }
            return errors;
        }
    }

    private final ClassFiles files;
    private JavacTaskPool pool;
    private int runs;

    Javac(boolean hooked) throws IOException {
        files = new ClassFiles(hooked);
    }

    /** The job's answer, or else the errors. */
    Map<String, Object> run(List<String> extraOptions, List<Source> sources, Job job) {
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(extraOptions);
        boolean isFresh = runs++ == 0;
        if (isFresh) pool = new JavacTaskPool(1);
        Pass pass = new Pass();
        Map<String, Object> answer = pool.getTask(Writer.nullWriter(), files, pass.found, options, null, sources, task -> {
            try {
                pass.task = task;
                pass.units = task.parse();
                pass.parses = pass.errors().isEmpty();
                Map<String, Object> result = pass.parses ? job.finish(pass) : null;
                List<Object> errors = pass.errors();
                pass.fails = !errors.isEmpty();
                return pass.fails ? Map.of("errors", errors, "parses", pass.parses) : result;
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        });
        // A name that was not found leaves a symbol behind.
        boolean isSpoilt = pass.parses && pass.fails;
        if (isSpoilt || runs == MOST_RUNS || pass.parses && !forget(pass.units)) runs = 0;
        // So that a message never depends on who was compiled before.
        return isSpoilt && !isFresh ? run(extraOptions, sources, job) : answer;
    }

    /** The pool leaves the classes in their package. A named package cannot be taken back. */
    private static boolean forget(Iterable<? extends CompilationUnitTree> units) {
        for (CompilationUnitTree unit : units) {
            if (unit.getPackage() != null) return false;
            Scope.WriteableScope members = ((JCTree.JCCompilationUnit) unit).packge.members();
            List<Symbol> classes = new ArrayList<>();
            members.getSymbols().forEach(classes::add);
            classes.forEach(members::remove);
        }
        return true;
    }
}
