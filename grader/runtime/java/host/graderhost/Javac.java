package graderhost;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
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
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Runs javac afresh each time: its symbols would carry one student's classes into the next build. */
final class Javac {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    interface Job {
        /** Goes on with sources that parse. */
        Map<String, Object> finish(Pass pass) throws IOException;
    }

    final class Pass {
        JavacTask task;
        Iterable<? extends CompilationUnitTree> units = List.of();
        private final DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();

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

    Javac(boolean hooked) throws IOException {
        files = new ClassFiles(hooked);
    }

    /** The job's answer, or else the errors. */
    Map<String, Object> run(List<String> extraOptions, List<Source> sources, Job job) {
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(extraOptions);
        Pass pass = new Pass();
        pass.task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), files, pass.found, options, null, sources);
        try {
            pass.units = pass.task.parse();
            boolean parses = pass.errors().isEmpty();
            Map<String, Object> result = parses ? job.finish(pass) : null;
            List<Object> errors = pass.errors();
            return errors.isEmpty() ? result : Map.of("errors", errors, "parses", parses);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
