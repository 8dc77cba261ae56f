package graderhost;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/** What an Evaluate step gives, in the form that `grader.runtime.content` describes. */
final class Content {
    private static final int DEEPEST = 200;
    /** A getter may make a new object of its own class, and that another. */
    private static final int DEEPEST_GETTERS = 2;
    private static final int MOST_ITEMS = 200;

    private final Run run;
    private final Program program;
    private final Set<Object> within = Collections.newSetFromMap(new IdentityHashMap<>());
    private int budget = 100_000;
    private int getters;

    Content(Run run, Program program) {
        this.run = run;
        this.program = program;
    }

    static Object thrown(Throwable problem) {
        List<String> types = new ArrayList<>();
        for (Class<?> type = problem.getClass(); type != Object.class; type = type.getSuperclass()) {
            types.add(type.getSimpleName());
        }
        return Map.of("thrown", types);
    }

    Object of(Object value) throws IllegalAccessException {
        if (value == null || value instanceof Boolean || value instanceof String) return value;
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            return Map.of("float", value.toString());
        }
        if (value instanceof BigInteger) return Map.of("int", value.toString());
        if (value instanceof Enum<?> constant) return constant.name();
        boolean isOwn = program.files.containsKey(value.getClass().getName());
        if (value instanceof Number && !isOwn) return ((Number) value).longValue();
        if (--budget < 0 || within.size() > DEEPEST || !within.add(value)) return "...";
        Object content = isOwn ? objectOf(value) : ofTheJdk(value);
        within.remove(value);
        return content;
    }

    private Object ofTheJdk(Object value) throws IllegalAccessException {
        if (value instanceof Optional<?> optional) return of(optional.orElse(null));
        if (value instanceof Map<?, ?> map) return Map.of("map", of(map.entrySet().toArray()));
        if (value instanceof Map.Entry<?, ?> pair) return of(new Object[] {pair.getKey(), pair.getValue()});
        if (value instanceof Collection<?> items) {
            Object listed = of(items.toArray());
            return value instanceof Set || value instanceof PriorityQueue ? Map.of("set", listed) : listed;
        }
        if (!value.getClass().isArray()) return hasText(value) ? value.toString() : value.getClass().getSimpleName();
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value) && budget-- > 0; i++) items.add(of(Array.get(value, i)));
        return items;
    }

    private Object objectOf(Object value) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        Map<String, Object> answers = new TreeMap<>();
        for (Class<?> type = value.getClass(); program.files.containsKey(type.getName()); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.getName().contains("$")) continue;
                field.setAccessible(true);
                fields.putIfAbsent(field.getName(), of(field.get(value)));
            }
            for (Method method : getters < DEEPEST_GETTERS ? type.getDeclaredMethods() : new Method[0]) {
                boolean isOpen = (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0;
                boolean tells = method.getName().matches("(get|is)[A-Z].*|size|length|to(String|Array|List)");
                if (isOpen && tells && method.getParameterCount() == 0) ask(method, value, answers);
                boolean isIndexed = method.getName().equals("get") && List.of(method.getParameterTypes()).equals(List.of(int.class));
                if (isOpen && isIndexed) answers.put("items", items(method, value));
            }
        }
        return Map.of("object", value.getClass().getSimpleName(), "fields", fields, "getters", answers);
    }

    private void ask(Method getter, Object value, Map<String, Object> answers) throws IllegalAccessException {
        getter.setAccessible(true);
        for (Object answer : run.quietly(getter, value)) {
            getters++;
            answers.put(getter.getName(), of(answer));
            getters--;
        }
    }

    /** Of a list of the program's own, up to the first index that it refuses. */
    private Object items(Method get, Object list) throws IllegalAccessException {
        get.setAccessible(true);
        List<Object> items = new ArrayList<>();
        int most = MOST_ITEMS;
        for (Method method : get.getDeclaringClass().getDeclaredMethods()) {
            if (!method.getName().matches("size|length|getSize") || method.getParameterCount() > 0) continue;
            method.setAccessible(true);
            for (Object size : run.quietly(method, list)) if (size instanceof Integer count) most = Math.min(most, count);
        }
        for (List<Object> item; items.size() < most && !(item = run.quietly(get, list, items.size())).isEmpty(); ) {
            items.add(item.get(0));
        }
        getters++;
        Object content = of(items.toArray());
        getters--;
        return content;
    }

    private static boolean hasText(Object value) {
        try {
            return value.getClass().getMethod("toString").getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
