package graderhost;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the variables that a scenario observes are. Scenarios in a row often ask for the same. */
final class Wanted {
    /** A local, or a field or getter of object number `index` of the class `owner`. */
    record Slot(String name, AccessibleObject member, boolean needsObject, int owner, int index) { }

    private static Wanted last;

    final boolean isNothing;
    final List<Slot> locals = new ArrayList<>();

    private final Program program;
    private final ClassLoader loader;
    private final List<String> observe;
    private final Set<String> names = new HashSet<>();
    private final Map<Integer, List<Slot>> members = new HashMap<>();

    static Wanted of(Program program, ClassLoader loader, List<String> observe) {
        boolean isSame = last != null && last.loader == loader && last.observe == observe;
        return isSame ? last : (last = new Wanted(program, loader, observe));
    }

    private Wanted(Program program, ClassLoader loader, List<String> observe) {
        this.program = program;
        this.loader = loader;
        this.observe = observe;
        isNothing = observe.isEmpty();
        for (String name : observe) names.add(name.endsWith("]") ? name.substring(0, name.length() - 3) : name);
        for (int i = 0; i < program.locals.size(); i++) add(locals, program.locals.get(i), null, 0, i);
    }

    boolean has(String name) {
        return names.contains(name) || names.contains("*");
    }

    synchronized List<Slot> membersOf(int owner) {
        try {
            if (!members.containsKey(owner)) members.put(owner, find(owner));
            return members.get(owner);
        } catch (ReflectiveOperationException problem) {
            throw new IllegalStateException(problem);
        }
    }

    private List<Slot> find(int owner) throws ReflectiveOperationException {
        List<Slot> slots = new ArrayList<>();
        String name = program.names.get(owner);
        Class<?> type = loader.loadClass(program.binaryNames.get(owner));
        for (String getter : names) {
            if (!getter.startsWith(name + ".") || !getter.endsWith("()")) continue;
            add(slots, getter, type.getDeclaredMethod(getter.substring(name.length() + 1, getter.length() - 2)), owner, 0);
        }
        for (Field field : type.getDeclaredFields()) {
            Class<?> kind = field.getType();
            if (field.isSynthetic() || kind == String.class || kind.isPrimitive() && kind != int.class) continue;
            add(slots, name + "." + field.getName(), field, owner, 0);
            if (Modifier.isStatic(field.getModifiers())) continue;
            for (int i = 1; i <= 2; i++) add(slots, name + "#" + i + "." + field.getName(), field, owner, i);
        }
        return slots;
    }

    private void add(List<Slot> slots, String name, AccessibleObject member, int owner, int index) {
        if (!has(name)) return;
        if (member != null) member.setAccessible(true);
        boolean needsObject = member != null && !Modifier.isStatic(((Member) member).getModifiers());
        slots.add(new Slot(name, member, needsObject, owner, index));
    }
}
