package graderhost;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The classes that javac reads and writes. Only the grader's own copies see the host. */
final class ClassFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private static final StandardJavaFileManager DISK =
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, null);
    /** The JDK's packages never change, and listing them is much of a small compile. */
    private static final Map<List<Object>, List<JavaFileObject>> LISTINGS = new HashMap<>();
    private static final Map<JavaFileObject, String> NAMES = new IdentityHashMap<>();
    private static final ClassLoader NO_PLUGINS = new ClassLoader(null) { };

    /** What was written, in Base64 by class. */
    final Map<String, String> bytecode = new TreeMap<>();
    private final boolean hooked;

    ClassFiles(boolean hooked) throws IOException {
        super(DISK);
        this.hooked = hooked;
        DISK.setLocation(StandardLocation.CLASS_PATH, List.of(new File(System.getProperty("java.class.path"))));
        DISK.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (location == StandardLocation.CLASS_PATH && !hooked && name.equals("graderhost")) return List.of();
        List<Object> key = List.of(location, name, Set.copyOf(kinds), recurse);
        List<JavaFileObject> files = LISTINGS.get(key);
        if (files == null) {
            files = new ArrayList<>();
            super.list(location, name, kinds, recurse).forEach(files::add);
            for (JavaFileObject file : files) NAMES.put(file, super.inferBinaryName(location, file));
            if (!files.isEmpty() || name.startsWith("java")) LISTINGS.put(key, files);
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
