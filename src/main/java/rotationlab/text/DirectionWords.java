package rotationlab.text;

/** The keywords for a direction of rotation, in every language. A keyword is listed before any prefix of it. */
final class DirectionWords {
    private static final String[] CLOCKWISE = {
        "clockwise",
        "cw",
        "по часовой стрелке",
        "по часовой",
        "zgodnie z ruchem wskazówek zegara",
        "zgodnie z ruchem wskazówek",
        "zgodnie z ruchem wskazowek zegara",
        "zgodnie ze wskazówkami zegara",
        "zgodnie z zegarem",
        "w prawo"
    };
    private static final String[] ANTICLOCKWISE = {
        "anticlockwise",
        "anti-clockwise",
        "anti clockwise",
        "counterclockwise",
        "counter-clockwise",
        "counter clockwise",
        "ccw",
        "acw",
        "против часовой стрелки",
        "против часовой",
        "przeciwnie do ruchu wskazówek zegara",
        "przeciwnie do ruchu wskazówek",
        "przeciwnie do ruchu wskazowek zegara",
        "przeciwnie do wskazówek zegara",
        "przeciwnie do zegara",
        "w lewo"
    };

    /** Prefixes of the Russian keywords, whose first letter п would otherwise be parsed as π. */
    static final String[] PREFIXES_CONFUSABLE_WITH_PI = {"по", "пр"};

    private DirectionWords() {}

    /** Consumes an optional direction, and returns −1 for clockwise, 1 for anticlockwise, or 0 if there is none. */
    static int consumeDirection(NumberScanner scanner) {
        return scanner.tryConsume(CLOCKWISE) ? -1 : scanner.tryConsume(ANTICLOCKWISE) ? 1 : 0;
    }
}
