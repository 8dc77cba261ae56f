package graderhost;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a program's file names go through, by what it is about to do with them. See Folder. */
public final class Disk {
    public static File reading(File file) {
        return Hooks.run.folder.read(file);
    }

    public static Path reading(Path path) {
        return reading(path.toFile()).toPath();
    }

    public static String reading(String name) {
        return reading(new File(name)).getPath();
    }

    public static URL reading(URL url) {
        if (!url.getProtocol().equals("file")) return url;
        return urlOf(reading(new File(URI.create(url.getPath().replace(" ", "%20")).getPath())));
    }

    public static File testing(File file) {
        return Hooks.run.folder.test(file);
    }

    public static Path testing(Path path) {
        return testing(path.toFile()).toPath();
    }

    public static File writing(File file) {
        return Hooks.run.folder.write(file);
    }

    public static Path writing(Path path) {
        return writing(path.toFile()).toPath();
    }

    public static String writing(String name) {
        return writing(new File(name)).getPath();
    }

    public static File listing(File folder) {
        return Hooks.run.folder.list(folder);
    }

    public static Path listing(Path folder) {
        File found = listing(folder.toFile());
        return found.equals(folder.toFile()) ? folder : found.toPath();
    }

    /** A real path must exist, and keep its name. */
    public static Path real(Path path) {
        return exists(path) ? Hooks.run.folder.named(path.toFile()).toPath() : path;
    }

    // For method references, such as File::exists.

    public static boolean exists(File file) {
        return testing(file).exists();
    }

    public static boolean exists(Path path) {
        return Files.exists(testing(path));
    }

    public static boolean isFile(File file) {
        return testing(file).isFile();
    }

    public static boolean isRegularFile(Path path) {
        return Files.isRegularFile(testing(path));
    }

    public static boolean canRead(File file) {
        return testing(file).canRead();
    }

    public static boolean isReadable(Path path) {
        return Files.isReadable(testing(path));
    }

    // The class path is the program's folder.

    public static URL getResource(String name) {
        File file = new File(name.replaceFirst("^/", ""));
        return name.isEmpty() || name.equals("/") || exists(file) ? urlOf(file) : null;
    }

    public static URL getSystemResource(String name) {
        return getResource(name);
    }

    public static InputStream getResourceAsStream(String name) {
        try {
            return new FileInputStream(reading(name));
        } catch (IOException missing) {
            return null;
        }
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return getResourceAsStream(name);
    }

    private static URL urlOf(File file) {
        try {
            return file.toURI().toURL();
        } catch (MalformedURLException problem) {
            throw new IllegalStateException(problem);
        }
    }
}
