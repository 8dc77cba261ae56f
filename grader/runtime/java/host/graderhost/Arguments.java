package graderhost;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the arguments of a New or a Call step into what a parameter takes. */
final class Arguments {
    /** How well a value suits a parameter. */
    static final int NOT = -100, CONVERTED = 1, EXACTLY = 2;

    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
            int.class, Integer.class, long.class, Long.class, double.class, Double.class, float.class, Float.class,
            short.class, Short.class, byte.class, Byte.class, char.class, Character.class, boolean.class, Boolean.class);

    /** From the tagged forms of `protocol`. Objects are made by `steps`. */
    static Object read(Object sent, Steps steps) throws ReflectiveOperationException {
        if (!(sent instanceof Map<?, ?> tagged)) return sent;
        if (tagged.get("float") instanceof String text) return Double.valueOf(text);
        if (tagged.get("int") instanceof String text) {
            BigInteger number = new BigInteger(text);
            return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
        }
        List<Object> items = new ArrayList<>();
        for (Object item : (List<?>) tagged.get("items")) items.add(read(item, steps));
        if (tagged.get("new") instanceof String owner) return steps.make(steps.classNamed(owner), items.toArray());
        if (!tagged.get("kind").equals("dict")) return tagged.get("kind").equals("set") ? new LinkedHashSet<>(items) : items;
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Object pair : items) map.put(((List<?>) pair).get(0), ((List<?>) pair).get(1));
        return map;
    }

    static int fit(Object value, Class<?> parameter) {
        Class<?> type = BOXES.getOrDefault(parameter, parameter);
        if (value == null) return parameter.isPrimitive() ? NOT : EXACTLY;
        if (type.isInstance(value)) return type == Object.class ? CONVERTED : EXACTLY;
        if (value instanceof Collection<?> items && type.isArray()) {
            int worst = EXACTLY;
            for (Object item : items) worst = Math.min(worst, fit(item, type.getComponentType()));
            return worst;
        }
        return plainly(value, type) != null || value instanceof Collection && Collection.class.isAssignableFrom(type)
                || value instanceof Map && Map.class.isAssignableFrom(type) ? CONVERTED : NOT;
    }

    static Object convert(Object value, Type parameter) throws ReflectiveOperationException {
        Type[] inner = parameter instanceof ParameterizedType generic ? generic.getActualTypeArguments() : null;
        Type raw = parameter instanceof ParameterizedType generic ? generic.getRawType() : parameter;
        if (value == null || !(raw instanceof Class<?> type)) return value;
        if (value instanceof Collection<?> items && type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), items.size());
            int at = 0;
            for (Object item : items) Array.set(array, at++, convert(item, type.getComponentType()));
            return array;
        }
        if (value instanceof Collection<?> items && Iterable.class.isAssignableFrom(type) && isOfTheJdk(value)) {
            Object usual = Set.class.isAssignableFrom(type) ? new LinkedHashSet<>()
                    : type.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
            Collection<Object> made = Json.cast(type.isInstance(usual) ? usual : type.getConstructor().newInstance());
            for (Object item : items) made.add(inner == null ? item : convert(item, inner[0]));
            return made;
        }
        if (value instanceof Map<?, ?> map && inner != null && isOfTheJdk(value)) {
            Map<Object, Object> made = Json.cast(type.isInstance(value) ? new LinkedHashMap<>() : type.getConstructor().newInstance());
            for (Object key : map.keySet()) made.put(convert(key, inner[0]), convert(map.get(key), inner[1]));
            return made;
        }
        Object plain = plainly(value, BOXES.getOrDefault(type, type));
        return plain != null ? plain : value;
    }

    private static boolean isOfTheJdk(Object value) {
        return value.getClass().getClassLoader() == null;
    }

    /** Null where that would lose something. */
    private static Object plainly(Object value, Class<?> type) {
        if (value instanceof String text) {
            for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
                if (((Enum<?>) constant).name().equals(text)) return constant;
            }
            return type == Character.class && text.length() == 1 ? text.charAt(0) : null;
        }
        if (!(value instanceof Number number)) return null;
        if (type == Double.class) return number.doubleValue();
        if (type == Float.class) return number.floatValue();
        if (type == BigDecimal.class) return new BigDecimal(number.toString());
        if (value instanceof Double) return null;
        if (type == BigInteger.class) return new BigInteger(number.toString());
        if (type == Short.class && value.equals((int) number.shortValue())) return number.shortValue();
        if (type == Byte.class && value.equals((int) number.byteValue())) return number.byteValue();
        return type == Long.class && value instanceof Integer ? number.longValue() : null;
    }
}
