

/**
 * Runs the program many times in one JVM, with its classes loaded afresh each time.
 *
 * <p>The arguments are the main class and, with file I/O, the input file and the output file. Each
 * line of standard input is a job: the edit, milliseconds, a limit on the output, and the input in
 * hex. Each gets a line back: `@`, the exit code or -1 for a failure, and the output in hex.
 */
class JudgeHarness {
    /** The one class that the program and the harness share. */
    public static class Switch {
        public static int edit;
        static volatile boolean expired;
        static volatile int code;

        /** Called in every loop, since a thread cannot be stopped from outside. */
        public static void round() {
            if (expired) throw new Error();
        }

        public static void exit(int status) {
            code = status == 0 ? 0 : 1;
            throw new Exit();
        }
    }

    static class Exit extends Error {}

    static class Fresh extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            java.io.File file = new java.io.File(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
            if (name.contains("JudgeHarness") || !file.exists()) return super.loadClass(name, resolve);
            try {
                byte[] bytes = java.nio.file.Files.readAllBytes(file.toPath());
                return defineClass(name, bytes, 0, bytes.length);
            } catch (java.io.IOException error) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader jobs = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.io.PrintStream results = System.out;
        // The first job also loads the library.
        long allowance = 1000;
        for (String line; (line = jobs.readLine()) != null; allowance = 0) {
            String[] job = line.split(" ", -1);
            byte[] input = new byte[job[3].length() / 2];
            for (int at = 0; at < input.length; at++) input[at] = (byte) Integer.parseInt(job[3].substring(2 * at, 2 * at + 2), 16);
            Switch.edit = Integer.parseInt(job[0]);
            byte[] output = run(arguments, input, Long.parseLong(job[1]) + allowance, Integer.parseInt(job[2]));
            StringBuilder result = new StringBuilder("@ " + Switch.code + " ");
            for (byte one : output) result.append(Character.forDigit(one >> 4 & 15, 16)).append(Character.forDigit(one & 15, 16));
            results.println(result);
        }
        results.flush();
        Runtime.getRuntime().halt(0);
    }

    static byte[] run(String[] arguments, byte[] input, long milliseconds, int limit) throws Exception {
        java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int start, int length) {
                if (count + length > limit) throw new Error();
                super.write(bytes, start, length);
            }
        };
        System.setIn(new java.io.ByteArrayInputStream(input));
        System.setOut(new java.io.PrintStream(output));
        if (!arguments[1].isEmpty()) java.nio.file.Files.write(java.nio.file.Paths.get(arguments[1]), input);
        if (!arguments[2].isEmpty()) java.nio.file.Files.write(java.nio.file.Paths.get(arguments[2]), new byte[0]);
        Switch.expired = false;
        Switch.code = 0;
        Thread thread = new Thread(null, () -> {
            try {
                java.lang.reflect.Method main = new Fresh().loadClass(arguments[0]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                if (!(error.getCause() instanceof Exit)) Switch.code = -1;
            }
        }, "main", 16 << 20);
        thread.start();
        for (thread.join(10); thread.isAlive(); thread.join(10)) {
            long used = java.lang.management.ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            if (used > milliseconds * 1000000) Switch.expired = true;
        }
        return !arguments[2].isEmpty() ? java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(arguments[2])) : output.toByteArray();
    }
}
