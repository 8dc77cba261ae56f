package graderhost;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a program's value into JSON without running any of the program's code. */
final class Dump {
    private final Program program;
    private int budget = 5_000;

    Dump(Program program) {
        this.program = program;
    }

    static boolean areIntegers(Object[] values) {
        for (Object value : values) if (!(value instanceof Integer)) return false;
        return true;
    }

    Object of(Object value, int depth) {
        if (value == null || value instanceof Integer || value instanceof Boolean) return value;
        Class<?> type = value.getClass();
        if (value instanceof Enum<?> constant) return constant.name();
        if (value instanceof Number number && type.getClassLoader() == null && Double.isFinite(number.doubleValue())) return value;
        if (value instanceof String || value instanceof Character || value instanceof Double) return value.toString();
        if (depth == 0 || budget < 0) return "...";
        if (program.files.containsKey(type.getName())) return fieldsOf(value, depth - 1);
        if (value instanceof Map<?, ?> map) return of(map.entrySet(), depth);
        if (value instanceof Map.Entry<?, ?> pair) return of(new Object[] {pair.getKey(), pair.getValue()}, depth);
        if (value instanceof Collection<?> items) return of(items.toArray(), depth);
        if (!type.isArray()) return type.getName();
        List<Object> items = new ArrayList<>();
        for (int i = 0, length = Array.getLength(value); i < length && budget-- > 0; i++) {
            items.add(value instanceof int[] numbers ? (Object) numbers[i] : of(Array.get(value, i), depth - 1));
        }
        return items;
    }

    private Map<String, Object> fieldsOf(Object value, int depth) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> type = value.getClass(); program.files.containsKey(type.getName()); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.isSynthetic()) continue;
                budget--;
                field.setAccessible(true);
                try {
                    fields.put(field.getName(), of(field.get(value), depth));
                } catch (IllegalAccessException problem) {
                    throw new IllegalStateException(problem);
                }
            }
        }
        return fields;
    }
}
