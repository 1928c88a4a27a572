

/** Counts each loop's rounds from 0.6 s to 0.9 s after the first. */
class JudgeRounds {
    static final long START = System.nanoTime();
    static final java.util.Map<Integer, Long> ROUNDS = new java.util.TreeMap<>();

    static void count(int line) {
        long now = (System.nanoTime() - START) / 1000000;
        if (now > 600) ROUNDS.merge(line, 1L, Long::sum);
        if (now < 900) return;
        int fewest = java.util.Collections.min(ROUNDS.entrySet(), java.util.Map.Entry.comparingByValue()).getKey();
        System.err.println("\nendless loop on line " + fewest);
        Runtime.getRuntime().halt(0);
    }
}
