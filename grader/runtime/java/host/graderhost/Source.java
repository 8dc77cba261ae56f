package graderhost;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A file of a program, in memory. */
final class Source extends SimpleJavaFileObject {
    final String path;
    final String name;
    final String text;

    Source(String path, String name, String text) {
        super(URI.create("memory:///" + name), Kind.SOURCE);
        this.path = path;
        this.name = name;
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
    }

    /** Learning platforms rename files, so a public class may be in any file. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
