package graderhost;

import graderhost.Wanted.Slot;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
    private final Wanted wanted;
    private final List<Slot> slots;
    private final Map<String, Object> known = new HashMap<>();
    private final Changes changes = new Changes();
    /** By class: its first two objects and the one whose method ran last. */
    private final Object[][] objects;

    Variables(Program program, ClassLoader loader, List<String> observe) {
        this.program = program;
        wanted = Wanted.of(program, loader, observe);
        slots = new ArrayList<>(wanted.locals);
        numbers = new long[program.locals.size()];
        tables = new Object[numbers.length];
        objects = new Object[program.names.size()][];
        Arrays.fill(numbers, UNSET);
    }

    /** A method of this class runs, so the class is initialised and safe to look at. */
    void touch(int owner, Object self) {
        if (wanted.isNothing) return;
        if (objects[owner] == null) addMembers(owner);
        if (self == null) return;
        Object[] seen = objects[owner];
        seen[0] = self;
        if (seen[1] == null) seen[1] = self;
        else if (seen[2] == null && seen[1] != self) seen[2] = self;
    }

    private synchronized void addMembers(int owner) {
        objects[owner] = new Object[3];
        slots.addAll(wanted.membersOf(owner));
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
            Object self = slot.needsObject() ? objects[slot.owner()][slot.index()] : null;
            Object value = self == null && slot.needsObject() ? null : read(slot, self);
            if (value != null && !(value instanceof Integer) && value.getClass().getName().equals(POINT)) {
                value = new int[] {((java.awt.Point) value).x, ((java.awt.Point) value).y};
            }
            if (value instanceof Integer) {
                visitor.visit(slot.name(), self, value);
            } else if (value instanceof int[] items && items.length <= SHORT_ARRAY) {
                for (int i = 0; i < items.length; i++) visitor.visit(slot.name() + "[" + i + "]", self, items[i]);
            } else if (withTables && isList(value) && isList(first(value))) {
                visitor.visit(slot.name(), self, new Dump(program).of(value, 3));
            }
        }
        return slots.size();
    }

    boolean isAsking() {
        return asking != null && asking == Thread.currentThread();
    }

    boolean observes(int local) {
        return wanted.has(program.locals.get(local));
    }

    private Object read(Slot slot, Object self) {
        if (slot.member() == null) {
            if (numbers[slot.index()] == UNSET) return tables[slot.index()];
            return (int) numbers[slot.index()];
        }
        try {
            asking = Thread.currentThread();
            return slot.member() instanceof Field field ? field.get(self) : ((Method) slot.member()).invoke(self);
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
