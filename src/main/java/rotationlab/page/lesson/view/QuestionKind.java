package rotationlab.page.lesson.view;

import rotationlab.text.Keyed;

/** The two-choice questions that the steps ask. Steps with the same idea share a question. */
public enum QuestionKind implements Keyed {
    SAME_DISTANCE("distance"),
    COSINE_SIDE("side"),
    ACOS_RANGE("acos"),
    ATAN2_SIGN("atan2"),
    ADD_AGAIN("add"),
    COSINE_SIGN("cos"),
    SINE_SIGN("sin"),
    OFFSET("offset"),
    SWAP("swap"),
    RULE("rule"),
    ADD_CENTRE("centre"),
    CENTRE_COORDINATE("coordinate"),
    INVERSE("inverse");

    private final String key;

    QuestionKind(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
