package graderhost;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows a program's integers and tables, and says which of them changed. */
final class Variables {
    /** Observed like an array of two. Known by name, so that others need not load AWT. */
    static final String POINT = "java.awt.Point";

    private static final long UNSET = Long.MIN_VALUE;
    private static final int SHORT_ARRAY = 4;
    private static final int LARGEST_TABLE = 40;

    final long[] numbers;
    final Object[] tables;
    /** A getter or a toString runs for the grader in this thread, so nothing that it does is the program's doing. */
    Thread asking;

    private final Program program;
    private final ClassLoader loader;
    private final Set<String> wanted = new HashSet<>();
    private final List<Slot> slots = new ArrayList<>();
    private final Map<String, Object> known = new HashMap<>();
    private final Changes changes = new Changes();
    /** By class: its first two objects and the one whose method ran last. */
    private final Object[][] objects;

    /** A local, or a field or getter of `objects[owner][index]`. */
    private record Slot(String name, AccessibleObject member, boolean needsObject, int owner, int index) { }

    Variables(Program program, ClassLoader loader, List<String> observe) {
        this.program = program;
        this.loader = loader;
        numbers = new long[program.locals.size()];
        tables = new Object[numbers.length];
        objects = new Object[program.names.size()][];
        Arrays.fill(numbers, UNSET);
        for (String name : observe) wanted.add(name.endsWith("]") ? name.substring(0, name.length() - 3) : name);
        for (int i = 0; i < numbers.length; i++) add(program.locals.get(i), null, 0, i);
    }

    private void add(String name, AccessibleObject member, int owner, int index) {
        if (!wanted.contains(name) && !wanted.contains("*")) return;
        if (member != null) member.setAccessible(true);
        boolean needsObject = member != null && !Modifier.isStatic(((Member) member).getModifiers());
        slots.add(new Slot(name, member, needsObject, owner, index));
    }

    /** A method of this class runs, so the class is initialised and safe to look at. */
    void touch(int owner, Object self) {
        if (wanted.isEmpty()) return;
        if (objects[owner] == null) addFields(owner);
        if (self == null) return;
        Object[] seen = objects[owner];
        seen[0] = self;
        if (seen[1] == null) seen[1] = self;
        else if (seen[2] == null && seen[1] != self) seen[2] = self;
    }

    private synchronized void addFields(int owner) {
        objects[owner] = new Object[3];
        String name = program.names.get(owner);
        try {
            Class<?> type = loader.loadClass(program.binaryNames.get(owner));
            for (String getter : wanted) {
                if (!getter.startsWith(name + ".") || !getter.endsWith("()")) continue;
                add(getter, type.getDeclaredMethod(getter.substring(name.length() + 1, getter.length() - 2)), owner, 0);
            }
            for (Field field : type.getDeclaredFields()) {
                Class<?> kind = field.getType();
                if (field.isSynthetic() || kind == String.class || kind.isPrimitive() && kind != int.class) continue;
                add(name + "." + field.getName(), field, owner, 0);
                if (Modifier.isStatic(field.getModifiers())) continue;
                for (int i = 1; i <= 2; i++) add(name + "#" + i + "." + field.getName(), field, owner, i);
            }
        } catch (ReflectiveOperationException problem) {
            throw new IllegalStateException(problem);
        }
    }

    interface Visitor {
        void visit(String name, Object self, Object value);
    }

    /** As a JSON object, or null if there are none. */
    synchronized String changes(boolean withTables) {
        changes.json = null;
        each(withTables, changes);
        return changes.json == null ? null : changes.json.append("}").toString();
    }

    /** Not a lambda, since the first one costs a JVM tens of milliseconds. */
    private final class Changes implements Visitor {
        StringBuilder json;

        @Override
        public void visit(String name, Object self, Object value) {
            if (value.equals(known.put(name, value))) return;
            json = json == null ? new StringBuilder("{") : json.append(",");
            Json.write(Json.quote(json, name).append(":"), value);
        }
    }

    /** Shows the visitor each observed value, and says at how many variables it looked. */
    synchronized int each(boolean withTables, Visitor visitor) {
        for (int at = 0; at < slots.size(); at++) {
            Slot slot = slots.get(at);
            Object self = slot.needsObject ? objects[slot.owner][slot.index] : null;
            Object value = self == null && slot.needsObject ? null : read(slot, self);
            if (value != null && !(value instanceof Integer) && value.getClass().getName().equals(POINT)) {
                value = new int[] {((java.awt.Point) value).x, ((java.awt.Point) value).y};
            }
            if (value instanceof Integer) {
                visitor.visit(slot.name, self, value);
            } else if (value instanceof int[] items && items.length <= SHORT_ARRAY) {
                for (int i = 0; i < items.length; i++) visitor.visit(slot.name + "[" + i + "]", self, items[i]);
            } else if (withTables && isList(value) && isList(first(value))) {
                visitor.visit(slot.name, self, new Dump(program).of(value, 3));
            }
        }
        return slots.size();
    }

    boolean isAsking() {
        return asking != null && asking == Thread.currentThread();
    }

    boolean observes(int local) {
        return wanted.contains("*") || wanted.contains(program.locals.get(local));
    }

    private Object read(Slot slot, Object self) {
        if (slot.member == null) {
            if (numbers[slot.index] == UNSET) return tables[slot.index];
            return (int) numbers[slot.index];
        }
        try {
            asking = Thread.currentThread();
            return slot.member instanceof Field field ? field.get(self) : ((Method) slot.member).invoke(self);
        } catch (ReflectiveOperationException | LinkageError notReady) {
            return null;
        } finally {
            asking = null;
        }
    }

    private static boolean isList(Object value) {
        int size = value instanceof ArrayList<?> list ? list.size()
                : value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
        return size > 0 && size <= LARGEST_TABLE;
    }

    private static Object first(Object list) {
        return list instanceof ArrayList<?> items ? items.get(0) : Array.get(list, 0);
    }
}
