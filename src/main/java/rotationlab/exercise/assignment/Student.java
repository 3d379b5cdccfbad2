package rotationlab.exercise.assignment;

import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** The student doing a class assignment, identified by a name or by a number in the class list. */
public record Student(String name) {
    public static final int MAX_NAME_LENGTH = 60;

    /**
     * Parses a name: collapses whitespace and removes invisible characters.
     *
     * @param input in Unicode normalisation form NFKC, which the browser provides at no cost in script size
     * @throws InvalidInputException if the name is empty or longer than {@link #MAX_NAME_LENGTH}
     */
    public static Student parse(String input) throws InvalidInputException {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < input.length() && name.length() <= MAX_NAME_LENGTH + 1; i++) {
            char c = input.charAt(i);
            if (c <= ' ' && name.length() > 0 && name.charAt(name.length() - 1) != ' ') {
                name.append(' ');
            } else if (c > ' ' && !isInvisible(c)) {
                name.append(c);
            }
        }
        String trimmedName = name.toString().trim();
        if (trimmedName.isEmpty()) {
            throw new InvalidInputException(Message.of("class.name.empty"));
        }
        if (trimmedName.length() > MAX_NAME_LENGTH) {
            throw new InvalidInputException(Message.of("class.name.tooLong").with("max", MAX_NAME_LENGTH));
        }
        return new Student(trimmedName);
    }

    /** Whether {@code c} is a control code, soft hyphen, or zero-width or direction mark, as found in copied text. */
    public static boolean isInvisible(char c) {
        return (c >= 0x7f && c <= 0x9f)
                || c == 0xad
                || (c >= 0x200b && c <= 0x200f)
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2060 && c <= 0x2069)
                || c == 0xfeff;
    }

    /**
     * The name without case, spaces or leading zeros, which identifies the student. Case folding goes through upper
     * case so that ß equals ss and ς equals σ.
     */
    // In a browser these methods ignore the locale.
    @SuppressWarnings({"StringCaseLocaleUsage", "DefaultLocale"})
    public String getNormalisedName() {
        String normalised = name.toLowerCase()
                .toUpperCase()
                .replace(" ", "")
                .toLowerCase()
                .replace("\u0307", "") // The combining dot from lower-casing İ.
                .replace('ё', 'е')
                .replace('’', '\'');
        int start = 0;
        while (start < normalised.length() - 1 && normalised.charAt(start) == '0') {
            start++;
        }
        return normalised.substring(start);
    }

    /** Hashes the name into this student's seed. Submission links depend on the hash, so it must never change. */
    int deriveSeed(int classSeed) {
        int hash = classSeed;
        String normalised = getNormalisedName();
        for (int i = 0; i < normalised.length(); i++) {
            char c = normalised.charAt(i);
            hash = (hash ^ c) * 0x01000193;
            hash ^= hash >>> 15;
        }
        return (hash >>> 1) % (Assignment.MAX_SEED + 1);
    }
}
