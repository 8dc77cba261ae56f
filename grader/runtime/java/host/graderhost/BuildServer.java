package graderhost;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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

/** A warm compiler, fed from memory. It runs no student code. */
public final class BuildServer {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager DISK =
            COMPILER.getStandardFileManager(null, Locale.ROOT, null);
    /** The JDK's packages never change, and listing them is much of a small compile. */
    private static final Map<List<Object>, List<JavaFileObject>> LISTINGS = new HashMap<>();
    private static final Map<JavaFileObject, String> NAMES = new IdentityHashMap<>();
    private static final ClassLoader NO_PLUGINS = new ClassLoader(null) { };

    public static void main(String[] args) throws IOException {
        File hooks = new File(System.getProperty("java.class.path"));
        DISK.setLocation(StandardLocation.CLASS_PATH, List.of(hooks));
        DISK.setLocation(StandardLocation.SOURCE_PATH, List.of());
        BufferedReader requests = Channel.open();
        for (String line; (line = requests.readLine()) != null; ) {
            Map<String, Object> request = Json.parse(line);
            new Channel(request.get("token")).send(Json.write(new StringBuilder(), build(request)));
        }
    }

    private static Map<String, Object> build(Map<String, Object> request) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (List<String> source : Json.<List<List<String>>>cast(request.get("sources"))) {
            sources.add(new Source(source.get(0), source.get(1), source.get(2)));
        }
        Pass untouched = new Pass((Boolean) request.get("switched"), Json.cast(request.get("options")), sources);
        Iterable<? extends CompilationUnitTree> units = untouched.task.parse();
        boolean parses = untouched.errors().isEmpty();
        if (parses) untouched.task.analyze();
        if (!untouched.errors().isEmpty()) return Map.of("errors", untouched.errors(), "parses", parses);

        Trees trees = Trees.instance(untouched.task);
        Outliner outliner = new Outliner(trees, untouched.task.getElements());
        List<Source> hooked = new ArrayList<>();
        Instrumenter instrumenter = new Instrumenter(trees, outliner);
        int index = 0;
        for (CompilationUnitTree unit : units) outliner.add(unit, sources.get(index++).path);
        for (CompilationUnitTree unit : units) {
            Source source = sources.get(hooked.size());
            hooked.add(new Source(source.path, source.name, instrumenter.hook(unit, source.text)));
        }
        Pass second = new Pass(true, Json.cast(request.get("hooked_options")), hooked);
        second.task.generate();
        if (!second.errors().isEmpty()) return Map.of("hook_errors", second.errors());
        return Map.of(
                "outline", outliner.result(),
                "bytecode", second.bytecode,
                "methods", instrumenter.methods,
                "locals", instrumenter.locals);
    }

    private static final class Source extends SimpleJavaFileObject {
        final String path;
        final String name;
        final String text;

        Source(String path, String name, String text) {
            super(URI.create("memory:///" + name), Kind.SOURCE);
            this.path = path;
            this.name = name;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** Learning platforms rename files, so a public class may be in any file. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    /** One run of javac. Only the grader's own copies see a class path. */
    private static final class Pass extends ForwardingJavaFileManager<JavaFileManager> {
        final Map<String, String> bytecode = new TreeMap<>();
        final JavacTask task;
        private final DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        private final boolean hooked;

        Pass(boolean hooked, List<String> extraOptions, List<Source> sources) {
            super(DISK);
            this.hooked = hooked;
            List<String> options = new ArrayList<>(OPTIONS);
            options.addAll(extraOptions);
            task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), this, found, options, null, sources);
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

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            boolean hidden = location == StandardLocation.CLASS_PATH
                    && !(hooked && name.equals("graderhost"));
            if (hidden) return List.of();
            List<Object> key = List.of(location, name, Set.copyOf(kinds), recurse);
            List<JavaFileObject> files = LISTINGS.get(key);
            if (files == null) {
                files = new ArrayList<>();
                super.list(location, name, kinds, recurse).forEach(files::add);
                for (JavaFileObject file : files) NAMES.put(file, super.inferBinaryName(location, file));
                if (!files.isEmpty()) LISTINGS.put(key, files);
            }
            return files;
        }

        @Override
        public String inferBinaryName(Location location, JavaFileObject file) {
            return NAMES.containsKey(file) ? NAMES.get(file) : super.inferBinaryName(location, file);
        }

        /** javac looks here for plug-ins. */
        @Override
        public ClassLoader getClassLoader(Location location) {
            return NO_PLUGINS;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///out"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            bytecode.put(name, Base64.getEncoder().encodeToString(toByteArray()));
                        }
                    };
                }
            };
        }
    }
}
