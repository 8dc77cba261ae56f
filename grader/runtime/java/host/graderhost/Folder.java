package graderhost;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * One scenario's working folder. Nobody knows from where the student ran the program, so any path
 * leads to the file of that base name. Files are put on the disk only when they are asked for.
 */
final class Folder {
    private static final String PREFIX = new File("").getAbsolutePath() + File.separator;
    private static final int MOST_BYTES_GIVEN = 100_000;
    private static final long LEAST_FREE_BYTES = 1 << 16;

    /** What the file outside the folder holds. Scenarios in a row often share it. */
    private static String stored;
    /** A parked thread never closes its files. */
    static int opened;

    private final Run run;
    private final RunServer server;
    private final String text;
    private final String replaced;
    /** In Base64, by path. Null if it is too large. */
    private final Map<String, String> files;
    private final Set<String> placed = new HashSet<>();
    private final Set<File> written = new HashSet<>();

    Folder(Run run, RunServer server, Map<String, Object> scenario) {
        this.run = run;
        this.server = server;
        text = (String) scenario.get("file");
        replaced = (String) scenario.get("file_name");
        files = new LinkedHashMap<>(Json.<Map<String, String>>cast(scenario.get("files")));
        Set<String> given = Set.copyOf(files.keySet());
        for (String path : server.files.keySet()) {
            if (!given.contains(baseName(path))) files.put(path, server.files.get(path));
        }
    }

    File read(File asked) {
        File found = find(asked);
        opened++;
        run.record("opened", shown(asked), found.isFile());
        return found;
    }

    File test(File asked) {
        run.record("tested", shown(asked));
        return folderNamed(asked) != null ? list(asked) : find(asked);
    }

    File write(File asked) {
        long used = 0;
        for (File each : written) used += each.length();
        if (used > server.room) run.stop("crash", 1, "a use of more disk than is allowed");
        File found = handedIn(asked);
        if (found == null) found = hasFolder(asked) ? asked : new File(baseName(asked.getPath()));
        opened++;
        written.add(found);
        return found;
    }

    File list(File asked) {
        for (String path : files.keySet()) {
            if (files.get(path) != null) place(path);
        }
        if (text != null && replaced != null && closest(replaced) == null) place(replaced, text);
        return asked.exists() || folderNamed(asked) == null ? asked : folderNamed(asked);
    }

    private File folderNamed(File asked) {
        String name = "/" + baseName(asked.getPath()) + "/";
        for (String path : files.keySet()) {
            int at = ("/" + path).indexOf(name);
            if (at >= 0) return new File(path.substring(0, at + name.length() - 2));
        }
        return null;
    }

    /** A file that was found, on the disk under its own name. */
    File named(File asked) {
        File found = find(asked);
        return found == server.file ? place(baseName(asked.getPath()), text) : found;
    }

    /** The student's system is taken to be the one whose line ends the scenario's file has. */
    String lineSeparator() {
        return text != null && text.contains("\r\n") ? "\r\n" : "\n";
    }

    /** By base name, the start of each file that was written. */
    Map<String, String> writtenTexts() {
        Map<String, String> texts = new TreeMap<>();
        Set<File> results = new HashSet<>(written);
        for (File each : written) {
            // It may have been moved over any other.
            if (!each.exists()) results.addAll(List.of(new File(".").listFiles()));
        }
        for (File each : results) {
            try (FileInputStream in = new FileInputStream(each)) {
                texts.put(each.getName(), new String(in.readNBytes(MOST_BYTES_GIVEN), StandardCharsets.UTF_8));
            } catch (IOException deleted) {
                // Then it is none of the program's results.
            }
        }
        return texts;
    }

    /** PrintWriter hides a full disk from the program, and so from us. */
    boolean ranOutOfSpace() {
        return !written.isEmpty() && new File(".").getUsableSpace() < LEAST_FREE_BYTES;
    }

    private File find(File asked) {
        String name = baseName(asked.getPath());
        if (text != null && (replaced == null || name.equalsIgnoreCase(replaced))) return store();
        File found = handedIn(asked);
        if (found != null) return found;
        return !hasFolder(asked) && written.contains(new File(name)) ? new File(name) : asked;
    }

    private File handedIn(File asked) {
        String path = closest(asked.getPath());
        if (path == null) return null;
        if (files.get(path) == null) run.stop("unsupported", 1, "the very large file " + path);
        return place(path);
    }

    /** Of the files with this base name, the one whose folders agree most. Windows ignores case. */
    private String closest(String asked) {
        String[] wanted = asked.toLowerCase(Locale.ROOT).split("[/\\\\]");
        String best = null;
        int most = 0;
        for (String path : files.keySet()) {
            String[] parts = path.toLowerCase(Locale.ROOT).split("/");
            int same = 0;
            while (same < Math.min(parts.length, wanted.length)
                    && parts[parts.length - 1 - same].equals(wanted[wanted.length - 1 - same])) same++;
            if (same > most) best = path;
            most = Math.max(most, same);
        }
        return best;
    }

    private File place(String path) {
        return place(path, baseName(path).equalsIgnoreCase(replaced) ? text : null);
    }

    private File place(String path, String instead) {
        File file = new File(path);
        if (!placed.add(path)) return file;
        file.getAbsoluteFile().getParentFile().mkdirs();
        String handedIn = files.get(path);
        save(file, instead != null ? instead.getBytes(StandardCharsets.UTF_8) : Base64.getDecoder().decode(handedIn));
        return file;
    }

    private File store() {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        File file = server.file;
        if (text.equals(stored) && file.length() == bytes.length && file.exists()) return file;
        stored = null;
        save(file, bytes);
        stored = text;
        return file;
    }

    private void save(File file, byte[] bytes) {
        // Emptying the file first would make ext4 flush it to the disk.
        try (RandomAccessFile out = new RandomAccessFile(file, "rw")) {
            out.write(bytes);
            out.setLength(bytes.length);
        } catch (IOException problem) {
            run.stop("machine", 1, problem.getMessage());
        }
    }

    private static boolean hasFolder(File file) {
        boolean foreign = File.separatorChar == '/' && file.getPath().contains("\\");
        return !foreign && (file.getParent() == null || file.getParentFile().exists());
    }

    private static String baseName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static String shown(File asked) {
        String path = asked.getPath();
        return path.startsWith(PREFIX) ? path.substring(PREFIX.length()) : path;
    }

    static void empty(File folder) {
        File[] children = folder.listFiles();
        for (File child : children == null ? new File[0] : children) {
            // Deleting frees no room while a parked thread has the file open.
            try {
                if (child.isFile()) new FileOutputStream(child).close();
            } catch (IOException readOnly) {
                // Then nothing is writing to it.
            }
            if (!child.delete()) empty(child);
            child.delete();
        }
    }
}
