package hotseat;

import java.util.*;

/** Reads the JSON that the host writes, which has no spaces between its tokens. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        return new Json(text).value();
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') quoted.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }

    private boolean take(char expected) {
        boolean found = text.charAt(at) == expected;
        if (found) at++;
        return found;
    }

    private Object value() {
        if (take('"')) return string();
        if (take('[')) {
            List<Object> items = new ArrayList<>();
            for (; !take(']'); take(',')) items.add(value());
            return items;
        }
        if (take('{')) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            for (; !take('}'); take(',')) {
                Object key = value();
                take(':');
                entries.put(key, value());
            }
            return entries;
        }
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        if (word.equals("true") || word.equals("false")) return word.equals("true");
        try {
            return Long.valueOf(word);
        } catch (NumberFormatException notWhole) {
            return Double.valueOf(word);
        }
    }

    private String string() {
        StringBuilder read = new StringBuilder();
        while (!take('"')) {
            if (!take('\\')) read.append(text.charAt(at++));
            else if (take('u')) read.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
            else read.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(text.charAt(at++))));
        }
        return read.toString();
    }
}
