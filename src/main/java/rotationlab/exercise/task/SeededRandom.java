package rotationlab.exercise.task;

/**
 * A seeded pseudorandom number generator: a counter (Weyl sequence) hashed by MurmurHash3's finaliser. It uses only
 * 32-bit integer arithmetic, which is identical on the JVM and in every browser.
 */
final class SeededRandom {
    /** 2³² divided by the golden ratio. It is odd, so the counter has period 2³². */
    private static final int INCREMENT = 0x9e3779b9;

    private int counter;

    /** Hashes the seed, so that consecutive seeds, as in worksheet variants, give uncorrelated sequences. */
    SeededRandom(int seed, Level level) {
        counter = mixBits(mixBits(seed) + level.getNumber());
    }

    /** Returns an integer from 0 (inclusive) to {@code bound} (exclusive). */
    int nextInt(int bound) {
        counter += INCREMENT;
        return (mixBits(counter) >>> 1) % bound;
    }

    private static int mixBits(int value) {
        int mixed = (value ^ (value >>> 16)) * 0x85ebca6b;
        mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
        return mixed ^ (mixed >>> 16);
    }
}
