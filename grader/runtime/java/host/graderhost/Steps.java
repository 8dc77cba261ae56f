package graderhost;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Carries out a scenario's Main, New and Call steps by reflection. */
final class Steps {
    private final Map<Class<?>, Object> made = new HashMap<>();
    private final Program program;
    private final ClassLoader loader;

    Steps(Program program, ClassLoader loader) {
        this.program = program;
        this.loader = loader;
    }

    Class<?> classNamed(String name) throws ClassNotFoundException {
        return loader.loadClass(program.binaryNames.get(program.names.indexOf(name)));
    }

    Object perform(String kind, Class<?> type, String method, List<Object> sent)
            throws ReflectiveOperationException {
        List<Object> args = new ArrayList<>();
        for (Object each : sent) args.add(Arguments.read(each, this));
        if (kind.equals("new")) return make(type, args.toArray());
        if (!kind.equals("main")) return call(type, method, args.toArray());
        // Since Java 25, main may take no arguments and need not be static.
        Object[] words = {args.toArray(new String[0])};
        return call(type, "main", find(type.getDeclaredMethods(), "main", words) != null ? words : new Object[0]);
    }

    Object make(Class<?> type, Object[] args) throws ReflectiveOperationException {
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            // As in a compact source file, where every class is inside the file's own.
            Class<?> outer = type.getEnclosingClass();
            List<Object> all = new ArrayList<>(Arrays.asList(args));
            all.add(0, made.containsKey(outer) ? made.get(outer) : make(outer, new Object[0]));
            args = all.toArray();
        }
        Constructor<?> constructor = find(type.getDeclaredConstructors(), type.getName(), args);
        if (constructor == null) throw new NoSuchMethodException("no such constructor of " + type.getName());
        made.put(type, constructor.newInstance(converted(constructor, args)));
        return made.get(type);
    }

    private Object call(Class<?> type, String name, Object[] args) throws ReflectiveOperationException {
        Method method = null;
        for (Class<?> owner = type; method == null && owner != null; owner = owner.getSuperclass()) {
            if (program.files.containsKey(owner.getName())) method = find(owner.getDeclaredMethods(), name, args);
        }
        if (method == null) throw new NoSuchMethodException(name);
        if (!Modifier.isStatic(method.getModifiers()) && !made.containsKey(type)) make(type, new Object[0]);
        return method.invoke(made.get(type), converted(method, args));
    }

    private static <T extends Executable> T find(T[] candidates, String name, Object[] args) {
        T found = null;
        for (T candidate : candidates) {
            if (!candidate.getName().equals(name) || candidate.getParameterCount() != args.length) continue;
            if (found == null || fit(candidate, args) > fit(found, args)) found = candidate;
        }
        if (found != null) found.setAccessible(true);
        return found;
    }

    private static int fit(Executable candidate, Object[] args) {
        int sum = 0;
        for (int i = 0; i < args.length; i++) sum += Arguments.fit(args[i], candidate.getParameterTypes()[i]);
        return sum;
    }

    private static Object[] converted(Executable taker, Object[] args) throws ReflectiveOperationException {
        Type[] types = taker.getGenericParameterTypes();
        // They lack the outer object of an inner class.
        if (types.length != args.length) types = taker.getParameterTypes();
        Object[] converted = new Object[args.length];
        for (int i = 0; i < args.length; i++) converted[i] = Arguments.convert(args[i], types[i]);
        return converted;
    }
}
