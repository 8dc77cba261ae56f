package graderhost;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Carries out a scenario's Main, New and Call steps by reflection. */
final class Steps {
    private final Map<Class<?>, Object> made = new HashMap<>();

    Object perform(String kind, Class<?> type, String method, List<Object> args)
            throws ReflectiveOperationException {
        if (kind.equals("new")) return make(type, args.toArray());
        if (kind.equals("call")) return call(type, method, args.toArray());
        // Since Java 25, main may take no arguments and need not be static.
        Object[] words = {args.toArray(new String[0])};
        return call(type, "main", find(type.getDeclaredMethods(), "main", words) != null ? words : new Object[0]);
    }

    private Object make(Class<?> type, Object[] args) throws ReflectiveOperationException {
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            // As in a compact source file, where every class is inside the file's own.
            Class<?> outer = type.getEnclosingClass();
            List<Object> all = new ArrayList<>(Arrays.asList(args));
            all.add(0, made.containsKey(outer) ? made.get(outer) : make(outer, new Object[0]));
            args = all.toArray();
        }
        Constructor<?> constructor = find(type.getDeclaredConstructors(), type.getName(), args);
        if (constructor == null) throw new NoSuchMethodException("no such constructor of " + type.getName());
        made.put(type, constructor.newInstance(args));
        return made.get(type);
    }

    private Object call(Class<?> type, String name, Object[] args) throws ReflectiveOperationException {
        Method method = find(type.getDeclaredMethods(), name, args);
        if (method == null) throw new NoSuchMethodException(name);
        if (!Modifier.isStatic(method.getModifiers()) && !made.containsKey(type)) make(type, new Object[0]);
        return method.invoke(made.get(type), args);
    }

    private static <T extends Executable> T find(T[] candidates, String name, Object[] args) {
        T found = null;
        for (T candidate : candidates) {
            if (!candidate.getName().equals(name) || candidate.getParameterCount() != args.length) continue;
            if (found == null || fits(candidate.getParameterTypes(), args)) found = candidate;
        }
        if (found != null) found.setAccessible(true);
        return found;
    }

    private static boolean fits(Class<?>[] types, Object[] args) {
        for (int i = 0; i < args.length; i++) {
            Class<?> type = types[i] == int.class ? Integer.class : types[i] == boolean.class ? Boolean.class : types[i];
            if (args[i] == null ? types[i].isPrimitive() : !type.isInstance(args[i])) return false;
        }
        return true;
    }
}
