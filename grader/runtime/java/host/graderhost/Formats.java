package graderhost;

import java.util.Locale;

/** String.format, which is slow in a cold JVM, with a shortcut for the cells of a board. */
final class Formats {
    static String format(String format, Object[] args) {
        String text = plain(format, args);
        return text != null ? text : String.format(format, args);
    }

    /** Null unless there are only %n, and %s, %d and %c with a width, of numbers and text. */
    static String plain(String format, Object[] args) {
        if (args == null || Locale.getDefault(Locale.Category.FORMAT) != Locale.US) return null;
        StringBuilder out = new StringBuilder();
        char[] chars = format.toCharArray();
        for (int at = 0, used = 0; at < chars.length; at++) {
            if (chars[at] != '%') {
                out.append(chars[at]);
                continue;
            }
            int start = ++at, width = 0;
            boolean left = at < chars.length && chars[at] == '-';
            for (at += left ? 1 : 0; at < chars.length && chars[at] >= '0' && chars[at] <= '9'; at++) {
                width = 10 * width + chars[at] - '0';
                if (width == 0 || width > 99) return null;
            }
            if (at == chars.length || left && width == 0) return null;
            if (at == start && chars[at] == 'n') {
                out.append('\n');
                continue;
            }
            Object arg = used < args.length ? args[used++] : null;
            boolean fits = arg instanceof Integer && chars[at] == 'd' || arg instanceof Character && chars[at] == 'c'
                    || chars[at] == 's' && (arg instanceof String || arg instanceof Integer || arg instanceof Character);
            if (!fits) return null;
            String text = arg.toString();
            if (left) out.append(text);
            for (int i = text.length(); i < width; i++) out.append(' ');
            if (!left) out.append(text);
        }
        return out.toString();
    }
}
