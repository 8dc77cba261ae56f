package graderhost;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A hooked program, from which each scenario loads fresh classes. */
final class Program {
    /** Class names, their binary names, and the file of each binary name. */
    final List<String> names = new ArrayList<>();
    final List<String> binaryNames = new ArrayList<>();
    final Map<String, String> files = new HashMap<>();

    /** The source files, by the numbers that places carry. */
    final List<String> paths = new ArrayList<>();
    final List<String> coursePaths;
    final List<String> testClasses;
    final List<String> locals;
    final String[] methods;
    final String[] quotedMethods;
    final int[] methodOwners;

    private final Map<String, byte[]> bytecode = new HashMap<>();
    private final ClassLoader sharedLoader;

    Program(Map<String, Object> payload) {
        for (List<String> type : Json.<List<List<String>>>cast(payload.get("classes"))) {
            names.add(type.get(0));
            binaryNames.add(type.get(1));
            files.put(type.get(1), type.get(2));
            if (!paths.contains(type.get(2))) paths.add(type.get(2));
        }
        Map<String, String> encoded = Json.cast(payload.get("bytecode"));
        for (String name : encoded.keySet()) bytecode.put(name, Base64.getDecoder().decode(encoded.get(name)));
        coursePaths = Json.cast(payload.get("course_paths"));
        testClasses = Json.cast(payload.get("test_classes"));
        locals = Json.cast(payload.get("locals"));
        List<List<String>> listed = Json.cast(payload.get("methods"));
        methods = new String[listed.size()];
        quotedMethods = new String[listed.size()];
        methodOwners = new int[listed.size()];
        for (int i = 0; i < methods.length; i++) {
            methods[i] = String.join(".", listed.get(i));
            quotedMethods[i] = Json.quote(new StringBuilder(), methods[i]).toString();
            methodOwners[i] = names.indexOf(listed.get(i).get(0));
        }
        sharedLoader = (Boolean) payload.get("stateless") ? new Loader() : null;
    }

    /** The place of the innermost frame of the program's own, after `skipped` of them. */
    int placeIn(Throwable stack, int skipped) {
        return placeIn(stack, skipped, true);
    }

    /** Unless `own`, among the frames of the course's code. */
    int placeIn(Throwable stack, int skipped, boolean own) {
        for (StackTraceElement frame : stack.getStackTrace()) {
            String path = files.get(frame.getClassName());
            if (path == null || coursePaths.contains(path) == own || frame.getLineNumber() < 1 || skipped-- > 0) continue;
            return frame.getLineNumber() * Lines.FILES + paths.indexOf(path);
        }
        return 0;
    }

    /** A program may print its stack, which on the student's machine ends at main. */
    void hideTheHost(Throwable problem) {
        List<StackTraceElement> frames = new ArrayList<>(List.of(problem.getStackTrace()));
        while (!frames.isEmpty() && !files.containsKey(frames.get(frames.size() - 1).getClassName())) {
            frames.remove(frames.size() - 1);
        }
        if (!frames.isEmpty()) problem.setStackTrace(frames.toArray(new StackTraceElement[0]));
    }

    /** Without static state there is nothing to reset, and reused classes stay compiled. */
    ClassLoader loader() {
        return sharedLoader != null ? sharedLoader : new Loader();
    }

    private final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = bytecode.get(name);
            if (code == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }

        /** For JUnit, which reads a test's tables so. */
        @Override
        public InputStream getResourceAsStream(String name) {
            return Disk.getResourceAsStream(name);
        }
    }
}
