package graderhost;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A warm compiler, fed from memory. It runs no student code. */
public final class BuildServer {
    private final Javac plain = new Javac(false);
    /** For sources that read the switch. */
    private final Javac switched = new Javac(true);
    private final Javac hooked = new Javac(true);

    private BuildServer() throws IOException { }

    public static void main(String[] args) throws IOException {
        BuildServer server = new BuildServer();
        BufferedReader requests = Channel.open();
        for (String line; (line = requests.readLine()) != null; ) {
            Map<String, Object> request = Json.parse(line);
            new Channel(request.get("token")).send(Json.write(new StringBuilder(), server.build(request)));
        }
    }

    private Map<String, Object> build(Map<String, Object> request) {
        List<Source> sources = new ArrayList<>();
        for (List<String> source : Json.<List<List<String>>>cast(request.get("sources"))) {
            sources.add(new Source(source.get(0), source.get(1), source.get(2)));
        }
        Javac first = (Boolean) request.get("switched") ? switched : plain;
        return first.run(Json.cast(request.get("options")), sources, untouched -> {
            untouched.task.analyze();
            if (!untouched.errors().isEmpty()) return null;
            return hook(untouched, sources, (Integer) request.get("own"), Json.cast(request.get("hooked_options")));
        });
    }

    /** The first `own` sources are the student's, and the rest the course's. */
    private Map<String, Object> hook(Javac.Pass untouched, List<Source> sources, int own, List<String> options) {
        Trees trees = Trees.instance(untouched.task);
        Outliner outliner = new Outliner(trees, untouched.task.getElements());
        Instrumenter instrumenter = new Instrumenter(trees, outliner);
        int index = 0;
        for (CompilationUnitTree unit : untouched.units) outliner.add(unit, sources.get(index++).path);
        List<Source> copies = new ArrayList<>();
        for (CompilationUnitTree unit : untouched.units) {
            Source source = sources.get(copies.size());
            copies.add(new Source(source.path, source.name, instrumenter.hook(unit, source.text, copies.size() < own)));
        }
        Map<String, Object> answer = hooked.run(options, copies, pass -> Map.of(
                "outline", outliner.result(),
                "bytecode", pass.generate(),
                "methods", instrumenter.methods,
                "locals", instrumenter.locals));
        return answer.containsKey("errors") ? Map.of("hook_errors", answer.get("errors")) : answer;
    }
}
