

/** The probes of a traced Java program. `trace/log.rs` describes the records of its log. */
final class JudgeProbes {
    static final int PART = 0, USE = 1, SET = 2, WATCH = 3, KEY = 4, SCAN = 6;
    static final int ITEMS = 12, LONGEST = 160, DEEPEST = 1 << 15;
    /** The run is stopped once the library has gone through so many items, which takes about a second. */
    static final int MOST_SCANNED = 1 << 29;

    static final long[] COUNTS = new long[1 << 14];
    static final int[] OPEN = new int[DEEPEST], FIRST_WATCHED = new int[DEEPEST];
    static final boolean[] IS_LOGGED = new boolean[DEEPEST];
    static final java.util.ArrayList<Object[]> WATCHED = new java.util.ArrayList<Object[]>();
    static final StringBuilder RECORDS = new StringBuilder();
    static long first, logged, stop, mark, room, steps, scanned, read, printed;
    static int depth;
    static boolean isLogging;
    static java.io.OutputStream log;
    static java.io.Flushable lastWriter;

    /** Standard input, a word at a time, so that it is known how far the program has read. */
    static final class Words extends java.io.InputStream {
        final java.io.InputStream source = System.in;

        public int read() throws java.io.IOException {
            int letter = source.read();
            if (letter >= 0) read++;
            return letter;
        }

        public int read(byte[] buffer, int start, int length) throws java.io.IOException {
            int count = 0;
            for (int letter = '!'; count < length && letter > ' ' && (letter = read()) >= 0; ) buffer[start + count++] = (byte) letter;
            return count == 0 && length > 0 ? -1 : count;
        }
    }

    static final class Counted extends java.io.BufferedOutputStream {
        Counted() throws java.io.IOException {
            super(new java.io.FileOutputStream("judge-trace.out"));
        }

        public void write(int letter) throws java.io.IOException {
            super.write(letter);
            printed++;
        }

        public void write(byte[] buffer, int start, int length) throws java.io.IOException {
            super.write(buffer, start, length);
            printed += length;
        }
    }

    static final class Finish extends Thread {
        public void run() {
            System.out.flush();
            logPositions();
            record("z", steps);
            logCounts();
        }
    }

    static {
        String[] settings = System.getenv("JUDGE_TRACE").split(" ");
        first = Long.parseLong(settings[0]);
        logged = Long.parseLong(settings[1]);
        stop = Long.parseLong(settings[2]);
        mark = Long.parseLong(settings[3]);
        room = Long.parseLong(settings[4]);
        try {
            log = new java.io.FileOutputStream("judge-trace.log");
            System.setOut(new java.io.PrintStream(new Counted(), false, "UTF-8"));
        } catch (java.io.IOException error) {
            Runtime.getRuntime().halt(1);
        }
        System.setIn(new Words());
        Runtime.getRuntime().addShutdownHook(new Finish());
    }

    /** Calling it sets up the streams, before a field of the program's can take the old ones. */
    static void start() {}

    static void record(Object... fields) {
        for (Object field : fields) RECORDS.append(field).append('\t');
        RECORDS.setCharAt(RECORDS.length() - 1, '\n');
        if (RECORDS.length() > 1 << 15) flush();
    }

    static void flush() {
        try {
            log.write(RECORDS.toString().getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            Runtime.getRuntime().halt(1);
        }
        room -= RECORDS.length();
        RECORDS.setLength(0);
    }

    static void logPositions() {
        record("p", read, printed);
    }

    static void logCounts() {
        record("c", steps);
        for (int site = 0; site < COUNTS.length; site++) if (COUNTS[site] > 0) record("n", site, COUNTS[site]);
        flush();
    }

    static void halt() {
        record("s", steps);
        new Finish().run();
        Runtime.getRuntime().halt(0);
    }

    static boolean isTheLibrarys(Object value) {
        return value.getClass().getName().startsWith("java.");
    }

    static int length(Object value) {
        if (value == null) return -1;
        if (value.getClass().isArray()) return java.lang.reflect.Array.getLength(value);
        if (!isTheLibrarys(value)) return -1;
        if (value instanceof CharSequence) return ((CharSequence) value).length();
        if (value instanceof java.util.Map) return ((java.util.Map<?, ?>) value).size();
        return value instanceof java.util.Collection ? ((java.util.Collection<?>) value).size() : -1;
    }

    static void putText(StringBuilder text, CharSequence letters, char quote) {
        text.append(quote);
        for (int at = 0; at < letters.length() && at < LONGEST; at++) {
            char letter = letters.charAt(at);
            int escape = "\n\t\r".indexOf(letter);
            if (letter >= ' ') text.append(letter);
            else text.append('\\').append(escape < 0 ? Integer.toOctalString(letter) : "ntr".substring(escape, escape + 1));
        }
        text.append(letters.length() > LONGEST ? "..." : String.valueOf(quote));
    }

    /** Whether there is room for the item with this index, which is then to be written. */
    static boolean item(StringBuilder text, int index) {
        if (index > 0) text.append(", ");
        if (index < ITEMS && text.length() < LONGEST) return true;
        text.append("...");
        return false;
    }

    /** It calls no method of the program's. */
    static void put(StringBuilder text, Object value, int level) {
        int index = 0;
        if (value == null || value instanceof Boolean || value instanceof Number && isTheLibrarys(value)) {
            text.append(value instanceof java.math.BigInteger && ((java.math.BigInteger) value).bitLength() > 4 * LONGEST ? "?" : value);
        } else if (value instanceof Character) {
            putText(text, value.toString(), '\'');
        } else if (value instanceof CharSequence && isTheLibrarys(value)) {
            putText(text, (CharSequence) value, '"');
        } else if (value instanceof Enum) {
            text.append(((Enum<?>) value).name());
        } else if (level > 2 || value.getClass().isSynthetic()) {
            text.append('?');
        } else if (value.getClass().isArray()) {
            text.append('[');
            while (index < length(value) && item(text, index)) put(text, java.lang.reflect.Array.get(value, index++), level + 1);
            text.append(']');
        } else if (!isTheLibrarys(value)) {
            putFields(text, value, level);
        } else if (value instanceof java.util.Map.Entry) {
            put(text, ((java.util.Map.Entry<?, ?>) value).getKey(), level);
            put(text.append(": "), ((java.util.Map.Entry<?, ?>) value).getValue(), level);
        } else if (length(value) >= 0) {
            boolean isKeyed = value instanceof java.util.Map || value instanceof java.util.Set;
            text.append(isKeyed ? '{' : '[');
            for (Object each : value instanceof java.util.Map ? ((java.util.Map<?, ?>) value).entrySet() : (Iterable<?>) value) {
                if (!item(text, index++)) break;
                put(text, each, level + 1);
            }
            text.append(isKeyed ? '}' : ']');
        } else {
            text.append('?');
        }
    }

    static void putFields(StringBuilder text, Object value, int level) {
        int index = 0;
        text.append('{');
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            if (!item(text, index++)) break;
            field.setAccessible(true);
            try {
                put(text.append(field.getName()).append(": "), field.get(value), level + 1);
            } catch (IllegalAccessException error) {
                text.append('?');
            }
        }
        text.append('}');
    }

    static String shown(Object value) {
        StringBuilder text = new StringBuilder();
        try {
            put(text, value, 0);
        } catch (RuntimeException error) {
            // A view of a list that has since changed, or a class that is closed to reflection.
            return "?";
        }
        return text.toString();
    }

    static boolean isScalar(Object value) {
        return value == null || value instanceof Number || value instanceof String || value instanceof Character || value instanceof Boolean;
    }

    static void logValue(String kind, int site, Object value, String text) {
        record(kind, site, isScalar(value) ? "" : System.identityHashCode(value), text, text.equals("?") ? -1 : length(value));
    }

    static int begin(int site) {
        if (steps == stop || scanned > MOST_SCANNED) halt();
        long step = steps++;
        if (step >= 1024 && (step & (step - 1)) == 0) logCounts();
        isLogging = (COUNTS[site]++ == 0 || step >= first && step - first < logged && room > 0) && depth < DEEPEST;
        if (depth < DEEPEST) {
            OPEN[depth] = site;
            IS_LOGGED[depth] = isLogging;
            FIRST_WATCHED[depth] = WATCHED.size();
        }
        if (isLogging) {
            logPositions();
            record("b", site, step);
        }
        depth++;
        return site;
    }

    static void end(int site, int mayPrint) {
        int last = depth - 1;
        if (last < DEEPEST) {
            // An exception may have left steps open.
            while (last >= 0 && OPEN[last] != site) last--;
            if (last < 0) return;
            isLogging = IS_LOGGED[last];
        }
        if (lastWriter != null && (isLogging || mark >= 0)) {
            // What it holds is this step's output.
            try {
                lastWriter.flush();
            } catch (java.io.IOException closed) {
                // Then it holds nothing.
            }
        }
        if (isLogging) {
            java.util.List<Object[]> watched = WATCHED.subList(FIRST_WATCHED[last], WATCHED.size());
            for (Object[] each : watched) logValue("w", (Integer) each[0], each[1], shown(each[1]));
            watched.clear();
            logPositions();
            record("e", site);
        }
        if (mayPrint != 0 && mark >= 0 && printed > mark) halt();
        depth = last;
        isLogging = last > 0 && last <= DEEPEST && IS_LOGGED[last - 1];
    }

    static boolean test(int site, int begun, boolean outcome) {
        if (isLogging) record("t", outcome ? 1 : 0);
        end(site, 0);
        return outcome;
    }

    static <T> T through(int site, int begun, T value) {
        end(site, 0);
        return value;
    }

    static <T> T note(int mode, int site, T value) {
        if (mode == WATCH && value instanceof java.io.Flushable && isTheLibrarys(value)) lastWriter = (java.io.Flushable) value;
        if (mode == SCAN) {
            int length = value instanceof java.util.Set || value instanceof java.util.Map ? 0 : Math.max(length(value), 0);
            COUNTS[site] += length;
            scanned += length;
        } else if (isLogging && mode == KEY) {
            record("k", site, shown(value));
        } else if (isLogging) {
            logValue(mode == SET ? "w" : "u", site, value, mode == PART ? "" : shown(value));
            if (mode == WATCH && !isScalar(value)) WATCHED.add(new Object[] {site, value});
        }
        return value;
    }

    // Boxing would change which method a call finds, and what `==` means.
    static boolean note(int mode, int site, boolean value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static byte note(int mode, int site, byte value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static char note(int mode, int site, char value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static short note(int mode, int site, short value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static int note(int mode, int site, int value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static long note(int mode, int site, long value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static float note(int mode, int site, float value) { if (isLogging) note(mode, site, (Object) value); return value; }
    static double note(int mode, int site, double value) { if (isLogging) note(mode, site, (Object) value); return value; }

    // For `i++`, whose value is not the one that it leaves in `i`.
    static byte former(byte value, byte noted) { return value; }
    static char former(char value, char noted) { return value; }
    static short former(short value, short noted) { return value; }
    static int former(int value, int noted) { return value; }
    static long former(long value, long noted) { return value; }
    static float former(float value, float noted) { return value; }
    static double former(double value, double noted) { return value; }
    static <T> T former(T value, T noted) { return value; }
}
