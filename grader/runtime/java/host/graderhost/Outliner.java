package graderhost;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Lists what the untouched sources declare. */
final class Outliner extends TreePathScanner<Void, Void> {
    private static final Set<String> COMPARISONS = Set.of(
            "equals", "equalsIgnoreCase", "contentEquals", "compareTo", "compareToIgnoreCase",
            "startsWith", "contains", "matches", "indexOf");

    /** The host's own Scanner can do all that the program asks of one. */
    boolean scansPlainly = true;

    private final Trees trees;
    private final Elements elements;
    private final Map<Element, Map<String, Object>> classes = new LinkedHashMap<>();
    private final Map<Element, Map<String, Object>> members = new HashMap<>();
    private final Set<String> compared = new LinkedHashSet<>();
    private final Set<String> literals = new LinkedHashSet<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final Set<List<Object>> tampering = new LinkedHashSet<>();
    private final Set<List<Object>> identities = new LinkedHashSet<>();
    private CompilationUnitTree unit;
    private String file;
    private Map<String, Object> owner;

    Outliner(Trees trees, Elements elements) {
        this.trees = trees;
        this.elements = elements;
    }

    void add(CompilationUnitTree unit, String file) {
        this.unit = unit;
        this.file = file;
        scan(unit, null);
    }

    Map<String, Object> result() {
        return Map.of("classes", classes.values(), "compared", compared, "literals", literals,
                "tampering", tampering, "identities", identities);
    }

    String nameOf(Element type) {
        return (String) classes.get(type).get("name");
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        TypeElement type = (TypeElement) trees.getElement(getCurrentPath());
        String simple = type.getSimpleName().toString();
        String binary = elements.getBinaryName(type).toString();
        Map<String, Object> outer = owner;
        owner = new LinkedHashMap<>();
        owner.put("name", !simple.isEmpty() && names.add(simple) ? simple : "$" + binary);
        owner.put("simple", simple);
        owner.put("binary", binary);
        owner.put("file", file);
        owner.put("line", line(tree));
        owner.put("members", new ArrayList<>());
        owner.put("creates", new LinkedHashSet<>());
        owner.put("stateful", type.getKind() == ElementKind.ENUM);
        classes.put(type, owner);
        if (binary.startsWith("graderhost")) suspect("the grader's own package", tree);
        super.visitClass(tree, null);
        owner = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        ExecutableElement method = (ExecutableElement) trees.getElement(getCurrentPath());
        if (method.getModifiers().contains(Modifier.SYNCHRONIZED)) owner.put("stateful", true);
        if (method.getModifiers().contains(Modifier.NATIVE)) suspect("native code", tree);
        List<String> parameters = new ArrayList<>();
        for (VariableElement each : method.getParameters()) parameters.add(spell(each.asType()));
        declare(method, method.getReturnType(), tree).put("parameters", parameters);
        return super.visitMethod(tree, null);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        Element variable = trees.getElement(getCurrentPath());
        if (variable != null && variable.getKind() == ElementKind.FIELD) {
            declare(variable, variable.asType(), tree);
            boolean isConstant = ((VariableElement) variable).getConstantValue() != null;
            if (variable.getModifiers().contains(Modifier.STATIC) && !isConstant) owner.put("stateful", true);
            if (tree.getInitializer() != null) initialise(variable, tree.getInitializer());
        }
        return super.visitVariable(tree, null);
    }

    @Override
    public Void visitBlock(BlockTree tree, Void unused) {
        if (tree.isStatic()) owner.put("stateful", true);
        return super.visitBlock(tree, null);
    }

    /** A parked thread keeps its locks. */
    @Override
    public Void visitSynchronized(SynchronizedTree tree, Void unused) {
        owner.put("stateful", true);
        return super.visitSynchronized(tree, null);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        Element target = elementOf(tree.getVariable());
        MethodTree method = Instrumenter.enclosingMethod(getCurrentPath());
        boolean constructing = method == null || method.getReturnType() == null;
        if (constructing && members.containsKey(target)) initialise(target, tree.getExpression());
        return super.visitAssignment(tree, null);
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        if (elementOf(tree.getIdentifier()) instanceof TypeElement type) {
            Object name = trees.getTree(type) == null ? type.getQualifiedName() : type.getSimpleName();
            Json.<Set<String>>cast(owner.get("creates")).add(name.toString());
        }
        inspect(trees.getElement(getCurrentPath()), tree);
        return super.visitNewClass(tree, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        inspect(elementOf(tree.getMethodSelect()), tree);
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        inspect(trees.getElement(getCurrentPath()), tree);
        return super.visitMemberReference(tree, null);
    }

    private void inspect(Element called, Tree tree) {
        String name = Instrumenter.fullName(called);
        if (name.startsWith(Redirects.SCANNER) && !Scanner.MEMBERS.contains(called.toString())) scansPlainly = false;
        if (name.endsWith("StackTrace")) scansPlainly = false; // It would show the stand-in.
        String what = Tampering.by(name);
        if (what != null && trees.getTree(called.getEnclosingElement()) == null) suspect(what, tree);
    }

    private void suspect(String what, Tree tree) {
        tampering.add(List.of(what, file, line(tree)));
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        boolean compares = tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO;
        if (compares && isText(tree.getLeftOperand()) && isText(tree.getRightOperand())) {
            identities.add(List.of(file, line(tree)));
        }
        return super.visitBinary(tree, null);
    }

    private boolean isText(Tree operand) {
        return trees.getTypeMirror(new TreePath(getCurrentPath(), operand)) instanceof DeclaredType type
                && type.asElement().toString().equals("java.lang.String");
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Void unused) {
        keep(tree.getValue());
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        if (trees.getElement(getCurrentPath()) instanceof VariableElement variable) {
            keep(variable.getConstantValue());
        }
        return null;
    }

    private void keep(Object value) {
        if (value instanceof String || value instanceof Character || value instanceof Integer) {
            (isCompared() ? compared : literals).add(value.toString());
        }
    }

    private boolean isCompared() {
        TreePath parent = getCurrentPath().getParentPath();
        if (parent.getLeaf() instanceof MemberSelectTree) parent = parent.getParentPath();
        if (parent.getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree select) {
            return COMPARISONS.contains(select.getIdentifier().toString());
        }
        String kind = parent.getLeaf().getKind().name();
        return kind.endsWith("EQUAL_TO") || kind.contains("CASE");
    }

    private Map<String, Object> declare(Element element, TypeMirror type, Tree tree) {
        Map<String, Object> member = new LinkedHashMap<>();
        member.put("name", element.getSimpleName().toString());
        member.put("type", spell(type));
        member.put("line", line(tree));
        for (Modifier modifier : element.getModifiers()) member.put(modifier.toString(), true);
        members.put(element, member);
        Json.<List<Object>>cast(owner.get("members")).add(member);
        return member;
    }

    /** Records an integer field's value and where it is written, so that it can be changed. */
    private void initialise(Element field, ExpressionTree initial) {
        Object value = ((VariableElement) field).getConstantValue();
        if (initial instanceof LiteralTree literal) value = literal.getValue();
        if (elementOf(initial) instanceof VariableElement other) value = other.getConstantValue();
        if (!(value instanceof Integer)) return;
        members.get(field).put("value", value);
        members.get(field).put("span", List.of(
                trees.getSourcePositions().getStartPosition(unit, initial),
                trees.getSourcePositions().getEndPosition(unit, initial)));
    }

    private Element elementOf(Tree child) {
        return trees.getElement(new TreePath(getCurrentPath(), child));
    }

    private long line(Tree tree) {
        long start = trees.getSourcePositions().getStartPosition(unit, tree);
        return start < 0 ? 1 : unit.getLineMap().getLineNumber(start);
    }

    private static String spell(TypeMirror type) {
        if (type instanceof ArrayType array) return spell(array.getComponentType()) + "[]";
        if (type instanceof DeclaredType named) return named.asElement().getSimpleName().toString();
        return type.toString();
    }
}
