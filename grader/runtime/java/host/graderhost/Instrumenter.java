package graderhost;

import static graderhost.Redirects.HOOKS;
import static graderhost.Redirects.TIME;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Writes the hooked copy of a source file. */
final class Instrumenter extends TreePathScanner<Void, Void> {
    private static final long PACING_TURNS = 100_000;

    /** Class and method names, and the names of locals, by the numbers that the hooks carry. */
    final List<List<String>> methods = new ArrayList<>();
    final List<String> locals = new ArrayList<>();

    private final Map<Element, Integer> localNumbers = new HashMap<>();
    private final Map<Tree, StringBuilder> preludes = new HashMap<>();
    private final Trees trees;
    private final Outliner outliner;
    private Splices splices;
    private String owner;
    /** Counts the files that declare a class, as Program.paths does. */
    private int file;
    private int fields;
    /** The lines of the course's code are not followed. */
    private boolean isOwn;

    Instrumenter(Trees trees, Outliner outliner) {
        this.trees = trees;
        this.outliner = outliner;
    }

    String hook(CompilationUnitTree unit, String source, boolean isOwn) {
        this.isOwn = isOwn;
        splices = new Splices(trees.getSourcePositions(), unit, source);
        scan(unit, null);
        if (unit.getTypeDecls().stream().anyMatch(ClassTree.class::isInstance)) file++;
        return splices.apply();
    }

    static MethodTree enclosingMethod(TreePath path) {
        for (Tree tree : path) if (tree instanceof MethodTree method) return method;
        return null;
    }

    private Element elementOf(Tree child) {
        return trees.getElement(new TreePath(getCurrentPath(), child));
    }

    static String fullName(Element element) {
        if (element instanceof TypeElement type) return type.getQualifiedName().toString();
        if (!(element instanceof ExecutableElement)) return "";
        return fullName(element.getEnclosingElement()) + "." + element.getSimpleName();
    }

    // Statements: which lines run, and what they catch.

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof StatementTree statement && splices.isWritten(tree)) mark(statement);
        return super.scan(tree, null);
    }

    private void mark(StatementTree statement) {
        Tree parent = getCurrentPath().getLeaf();
        boolean listed = parent instanceof BlockTree || parent instanceof CaseTree rule && rule.getBody() == null;
        boolean alone = parent instanceof IfTree || parent instanceof CaseTree || bodyOf(parent) == statement;
        if (!listed && !alone || statement instanceof BlockTree || callsConstructor(statement)) return;
        StringBuilder hooks = new StringBuilder(listed ? "" : "{");
        hooks.append(at(splices.line(splices.start(statement)), splices.line(endOfHead(statement))));
        preludes.put(statement, hooks);
        if (listed) splices.insert(splices.start(statement), hooks);
        else splices.wrap(statement, hooks, "}");
    }

    /** Runs a hook ahead of the statement, or the field's declaration, that is being visited. */
    private void precede(String hook, boolean givesNumber) {
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            if (preludes.containsKey(path.getLeaf())) {
                preludes.get(path.getLeaf()).append(HOOKS + hook + ";");
                return;
            }
            if (givesNumber && path.getLeaf() instanceof VariableTree && trees.getElement(path).getKind() == ElementKind.FIELD) {
                String kind = trees.getElement(path).getModifiers().contains(Modifier.STATIC) ? "static " : "";
                splices.insert(splices.start(path.getLeaf()), kind + "int $" + fields++ + "=" + HOOKS + hook + ";");
                return;
            }
        }
    }

    private void unsteered(String what) {
        precede("unsteered(\"" + what.replace(".<init>", "") + "\")", true);
    }

    private String at(int first, int last) {
        if (!isOwn) return "";
        return HOOKS + "at(" + (first * Lines.FILES + file) + "," + Math.max(0, last - first) + ");";
    }

    private static StatementTree bodyOf(Tree loop) {
        if (loop instanceof WhileLoopTree each) return each.getStatement();
        if (loop instanceof DoWhileLoopTree each) return each.getStatement();
        if (loop instanceof ForLoopTree each) return each.getStatement();
        return loop instanceof EnhancedForLoopTree each ? each.getStatement() : null;
    }

    /** Where a statement's own text ends, and that of the statements inside it starts. */
    private int endOfHead(StatementTree statement) {
        if (statement instanceof IfTree choice) return splices.end(choice.getCondition());
        if (statement instanceof SwitchTree choice) return splices.end(choice.getExpression());
        if (statement instanceof WhileLoopTree loop) return splices.end(loop.getCondition());
        if (statement instanceof LabeledStatementTree labelled) return endOfHead(labelled.getStatement());
        if (statement instanceof TryTree attempt) return splices.start(attempt.getBlock());
        if (statement instanceof SynchronizedTree || statement instanceof ClassTree) return splices.start(statement);
        StatementTree body = bodyOf(statement);
        if (body == null) return splices.end(statement) - 1;
        return splices.start(body instanceof BlockTree ? body : statement);
    }

    @Override
    public Void visitCatch(CatchTree tree, Void unused) {
        CharSequence name = tree.getParameter().getName();
        if (name.length() > 0) splices.insert(splices.start(tree.getBlock()) + 1, HOOKS + "caught(" + name + ");");
        return super.visitCatch(tree, null);
    }

    // Methods and loops: the budgets, and watched calls.

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        BlockTree body = tree.getBody();
        if (!splices.isWritten(body)) return null;
        int number = methods.size();
        methods.add(List.of(owner, tree.getName().toString()));
        int start = splices.start(body) + 1;
        for (StatementTree statement : body.getStatements()) {
            if (callsConstructor(statement) && splices.isWritten(statement)) start = splices.end(statement);
        }
        boolean isStatic = tree.getModifiers().getFlags().contains(Modifier.STATIC);
        List<String> names = new ArrayList<>();
        StringBuilder notes = new StringBuilder();
        for (VariableTree parameter : tree.getParameters()) {
            names.add(parameter.getName().toString());
            String note = noteFor(elementOf(parameter));
            if (note != null) notes.append(note).append(parameter.getName()).append(");");
        }
        splices.wrap(start, splices.end(body) - 1,
                "if(" + HOOKS + "enter(" + number + "," + (isStatic ? "null" : "this") + "))"
                        + HOOKS + "watched(" + number + ",new java.lang.Object[]{"
                        + String.join(",", names) + "});" + notes + "try{",
                "}finally{" + HOOKS + "leave(" + number + ");}");
        return super.visitMethod(tree, null);
    }

    private boolean callsConstructor(StatementTree statement) {
        return statement instanceof ExpressionStatementTree expression
                && expression.getExpression() instanceof MethodInvocationTree call
                && elementOf(call.getMethodSelect()).getKind() == ElementKind.CONSTRUCTOR;
    }

    /** In the body, because a counter in `while (true)` would change what is reachable. */
    private void count(StatementTree body) {
        splices.wrap(body, "{" + HOOKS + "step();", "}");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
        count(tree.getStatement());
        return super.visitWhileLoop(tree, null);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
        ExpressionTree test = tree.getCondition();
        String head = at(splices.line(splices.start(test)), splices.line(splices.end(test)));
        splices.wrap(tree.getStatement(), "{" + HOOKS + "step();" + head, "}");
        return super.visitDoWhileLoop(tree, null);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        count(tree.getStatement());
        return super.visitEnhancedForLoop(tree, null);
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void unused) {
        if (isPacing(tree)) splices.wrap(tree.getStatement(), "{if(true)break;", "}");
        else count(tree.getStatement());
        return super.visitForLoop(tree, null);
    }

    /** A counting loop that only lets time pass is a sleep, not an endless program. */
    private boolean isPacing(ForLoopTree loop) {
        if (loop.getInitializer().isEmpty()
                || !(loop.getInitializer().get(0) instanceof VariableTree)
                || loop.getUpdate().size() != 1
                || !(loop.getCondition() instanceof BinaryTree test)
                || hasEffects(test)
                || hasEffects(loop.getUpdate().get(0))) return false;
        StatementTree body = loop.getStatement();
        if (body instanceof EmptyStatementTree) return true;
        if (body instanceof BlockTree block && block.getStatements().isEmpty()) return true;
        Object bound = test.getRightOperand() instanceof LiteralTree literal ? literal.getValue() : null;
        if (elementOf(test.getRightOperand()) instanceof VariableElement named) bound = named.getConstantValue();
        return bound instanceof Number turns && turns.longValue() >= PACING_TURNS && !hasEffects(body);
    }

    private static boolean hasEffects(Tree root) {
        boolean[] found = {false};
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                found[0] |= tree instanceof MethodInvocationTree || tree instanceof ArrayAccessTree
                        || tree instanceof NewClassTree || tree instanceof NewArrayTree
                        || tree instanceof ReturnTree || tree instanceof BreakTree;
                return super.scan(tree, null);
            }
        }.scan(root, null);
        return found[0];
    }

    // Locals: reflection sees fields, but not these.

    /** The start of a call that notes a value of this variable, or null if it isn't observed. */
    private String noteFor(Element element) {
        if (!(element instanceof VariableElement variable)
                || variable.getKind().isField() || variable.getConstantValue() != null) return null;
        boolean isNumber = variable.asType().getKind() == TypeKind.INT;
        String type = variable.asType().toString();
        boolean isTable = type.equals("int[]") || type.equals(Variables.POINT)
                || type.endsWith("[][]") || type.matches(".*List<.*List<.*");
        if (!isNumber && !isTable || Redirects.TYPES.containsKey(type.replace("[]", ""))) return null;
        if (!localNumbers.containsKey(variable)) {
            localNumbers.put(variable, locals.size());
            MethodTree method = enclosingMethod(getCurrentPath());
            String name = owner + "." + (method == null ? "" : method.getName()) + ":" + variable;
            locals.add(locals.contains(name) ? name + "'" + locals.size() : name);
        }
        return HOOKS + (isNumber ? "number(" : "table(") + localNumbers.get(variable) + ",";
    }

    private void noteChange(ExpressionTree change, ExpressionTree target, String after) {
        String note = target instanceof IdentifierTree ? noteFor(elementOf(target)) : null;
        if (note != null) splices.wrap(change, note, after);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        Element variable = trees.getElement(getCurrentPath());
        String note = splices.isWritten(tree.getInitializer()) ? noteFor(variable) : null;
        if (note != null) {
            boolean bare = tree.getInitializer() instanceof NewArrayTree array && array.getType() == null;
            splices.wrap(tree.getInitializer(), bare ? note + "new " + variable.asType() : note, ")");
        }
        return super.visitVariable(tree, null);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        noteChange(tree, tree.getVariable(), ")");
        return super.visitAssignment(tree, null);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        noteChange(tree, tree.getVariable(), ")");
        return super.visitCompoundAssignment(tree, null);
    }

    @Override
    public Void visitUnary(UnaryTree tree, Void unused) {
        switch (tree.getKind()) {
            case PREFIX_INCREMENT, PREFIX_DECREMENT -> noteChange(tree, tree.getExpression(), ")");
            case POSTFIX_INCREMENT -> noteChange(tree, tree.getExpression(), ",1)");
            case POSTFIX_DECREMENT -> noteChange(tree, tree.getExpression(), ",-1)");
            default -> { }
        }
        return super.visitUnary(tree, null);
    }

    // The JDK: randomness, time, exits and files.

    @Override
    public Void visitImport(ImportTree tree, Void unused) {
        return null;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        String outer = owner;
        owner = outliner.nameOf(trees.getElement(getCurrentPath()));
        if (tree.getExtendsClause() != null) redirect(tree.getExtendsClause(), Redirects.SUBCLASSES);
        super.visitClass(tree, null);
        owner = outer;
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        String constructor = fullName(trees.getElement(getCurrentPath()));
        if (constructor.equals("java.io.FileOutputStream.<init>")
                && tree.getArguments().get(0).toString().matches(".*FileDescriptor\\.(out|err)")) {
            splices.replace(tree, Redirects.LIBRARY + "standardOutput()");
            return null;
        }
        redirect(tree.getIdentifier(), Redirects.SUBCLASSES);
        if (constructor.equals("java.io.FileInputStream.<init>")
                && tree.getArguments().get(0).toString().endsWith("FileDescriptor.in")) unsteered("FileDescriptor.in");
        if (constructor.equals("java.util.GregorianCalendar.<init>") && tree.getArguments().size() < 3) {
            splices.wrap(tree, TIME + "steered(", ")");
        }
        if (constructor.equals("java.util.Date.<init>") && tree.getArguments().isEmpty()) {
            splices.insert(splices.end(tree) - 1, TIME + "currentTimeMillis()");
        }
        steer(constructor, tree.getArguments());
        return super.visitNewClass(tree, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        ExpressionTree select = tree.getMethodSelect();
        String method = fullName(elementOf(select));
        if (Redirects.RESULTS.containsKey(method)) splices.wrap(tree, Redirects.RESULTS.get(method), ")");
        if (isNow(method) && tree.getArguments().isEmpty()) splices.insert(splices.end(tree) - 1, TIME + "clock()");
        else if (isNow(method)) splices.wrap(tree.getArguments().get(0), TIME + "clock(", ")");
        redirect(select, Redirects.METHODS);
        if (Redirects.RECEIVERS.containsKey(method) && select instanceof MemberSelectTree member
                && !member.getExpression().toString().endsWith("super")) {
            splices.wrap(member.getExpression(), Redirects.RECEIVERS.get(method), ")");
        }
        steer(method, tree.getArguments());
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
        String method = fullName(trees.getElement(getCurrentPath()));
        String target = Redirects.METHODS.get(method);
        if (elementOf(tree.getQualifierExpression()) instanceof TypeElement) {
            target = Redirects.REFERENCES.getOrDefault(method, target);
        }
        String made = method.replace(".<init>", "");
        if (Redirects.SUBCLASSES.containsKey(made)) target = Redirects.SUBCLASSES.get(made) + ".new";
        if (target != null) {
            splices.replace(tree, target.replaceFirst("\\.(\\w+)$", "::$1"));
        } else if (isNow(method) || made.equals("java.util.Date") || Redirects.RESULTS.containsKey(method)) {
            unsteered("a reference to " + method);
        } else {
            steer(method, List.of());
        }
        return super.visitMemberReference(tree, null);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
        redirect(tree, Redirects.TYPES);
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        redirect(tree, Redirects.TYPES);
        return super.visitMemberSelect(tree, null);
    }

    private void redirect(Tree name, Map<String, String> table) {
        String replaced = fullName(elementOf(name));
        String target = replaced.equals(Redirects.SCANNER) && !outliner.scansPlainly ? null : table.get(replaced);
        if (target != null && splices.isWritten(name)) splices.replace(name, target);
    }

    private static boolean isNow(String method) {
        return method.startsWith("java.time.") && method.endsWith(".now");
    }

    private void steer(String method, List<? extends ExpressionTree> arguments) {
        if (Redirects.UNSTEERED.matcher(method).matches()) unsteered(method);
        if (Redirects.WAKING.matcher(method).matches()) precede("stir()", false);
        String hook = Redirects.FIRST_ARGUMENTS.get(method);
        if (hook == null || arguments.isEmpty()) return;
        String type = trees.getTypeMirror(new TreePath(getCurrentPath(), arguments.get(0))).toString();
        // `new Scanner(String)` scans the text itself.
        if (method.startsWith(Redirects.SCANNER) && type.equals("java.lang.String")) return;
        if (Redirects.STEERED_ARGUMENTS.contains(type)) splices.wrap(arguments.get(0), hook, ")");
    }
}
