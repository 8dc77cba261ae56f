package graderhost;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON that the grader sends: compact, with whole numbers only. The JDK has no parser. */
final class Json {
    private final String text;
    private int at;
    /** The next backslash, so that no stretch of the text is searched twice. */
    private int escape = -1;

    private Json(String text) {
        this.text = text;
    }

    @SuppressWarnings("unchecked")
    static <T> T cast(Object value) {
        return (T) value;
    }

    static <T> T parse(String text) {
        return cast(new Json(text).value());
    }

    private Object value() {
        switch (text.charAt(at++)) {
            case '"':
                return string();
            case '[':
                List<Object> list = new ArrayList<>();
                while (hasItem(']')) list.add(value());
                return list;
            case '{':
                Map<Object, Object> map = new LinkedHashMap<>();
                while (hasItem('}')) {
                    Object key = value();
                    at++;
                    map.put(key, value());
                }
                return map;
            case 'n':
                at += 3;
                return null;
            case 't':
                at += 3;
                return true;
            case 'f':
                at += 4;
                return false;
            default:
                int start = at - 1;
                while (Character.isDigit(text.charAt(at))) at++;
                return Integer.parseInt(text, start, at, 10);
        }
    }

    private boolean hasItem(char closer) {
        char next = text.charAt(at);
        if (next == ',' || next == closer) at++;
        return next != closer;
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (int quote = -1; ; ) {
            if (quote < at) quote = text.indexOf('"', at);
            if (escape < at) escape = text.indexOf('\\', at);
            if (escape < 0) escape = text.length();
            if (quote < escape) {
                String plain = text.substring(at, quote);
                at = quote + 1;
                return out.length() == 0 ? plain : out.append(plain).toString();
            }
            out.append(text, at, escape);
            at = escape + 2;
            char code = text.charAt(at - 1);
            int named = "nrtbf".indexOf(code);
            if (code == 'u') out.append((char) Integer.parseInt(text, at, at += 4, 16));
            else out.append(named < 0 ? code : "\n\r\t\b\f".charAt(named));
        }
    }

    static StringBuilder write(StringBuilder out, Object value) {
        if (value instanceof String text) return quote(out, text);
        if (value instanceof Integer number) return out.append(number.intValue());
        if (value instanceof Collection<?> items) return write(out, items.toArray());
        if (value instanceof Object[] items) {
            out.append("[");
            for (int i = 0; i < items.length; i++) write(i == 0 ? out : out.append(","), items[i]);
            return out.append("]");
        }
        if (value instanceof Map<?, ?> map) {
            String comma = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                quote(out.append(comma), (String) entry.getKey());
                write(out.append(':'), entry.getValue());
                comma = ",";
            }
            return out.append('}');
        }
        return out.append(value);
    }

    static StringBuilder quote(StringBuilder out, String text) {
        int from = 0;
        out.append("\"");
        for (int i = 0, length = text.length(); i < length; i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c != '"' && c != '\\') continue;
            out.append(text.substring(from, i));
            if (c == '\n') out.append("\\n");
            else out.append(c < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            from = i + 1;
        }
        return out.append(text.substring(from)).append("\"");
    }
}
