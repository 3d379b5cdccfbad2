package rotationlab.display;

/**
 * The semantic colour of a drawing primitive or symbol. Each role maps to one CSS variable, which figures, formulas and
 * text share.
 */
public enum ColourRole {
    PLAIN("ink"),
    MUTED("muted"),
    BACKGROUND("card"),
    GRID("grid"),
    AXIS("axis"),
    POINT("point"),
    CENTRE("pivot"),
    DX("across"),
    DZ("up"),
    RADIUS("radius"),
    ALPHA("alpha"),
    THETA("theta"),
    RESULT("result"),
    MISTAKE("mistake"),
    GUESS("guess");

    private final String cssName;

    ColourRole(String cssName) {
        this.cssName = cssName;
    }

    public String getCssName() {
        return cssName;
    }

    /** Whether the role denotes a mathematical quantity, which is highlighted on hover. */
    public boolean isQuantity() {
        return this != PLAIN && this != MUTED && this != BACKGROUND && this != GRID && this != AXIS;
    }
}
