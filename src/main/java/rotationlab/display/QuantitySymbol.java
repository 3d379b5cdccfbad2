package rotationlab.display;

/** The symbols of a rotation's quantities, with their colour roles. Messages write them in square brackets: [R]. */
public enum QuantitySymbol {
    P("P", ColourRole.POINT),
    X("X", ColourRole.POINT),
    Z("Z", ColourRole.POINT),
    C("C", ColourRole.CENTRE),
    X0("x₀", ColourRole.CENTRE),
    Z0("z₀", ColourRole.CENTRE),
    DX("dx", ColourRole.DX),
    DZ("dz", ColourRole.DZ),
    X_MINUS_X0("X − x₀", ColourRole.DX),
    Z_MINUS_Z0("Z − z₀", ColourRole.DZ),
    R("R", ColourRole.RADIUS),
    ALPHA("α", ColourRole.ALPHA),
    THETA("θ", ColourRole.THETA),
    THETA_DEGREES("θ°", ColourRole.THETA),
    NEW_ALPHA("α′", ColourRole.RESULT),
    NEW_DX("dx′", ColourRole.RESULT),
    NEW_DZ("dz′", ColourRole.RESULT),
    NEW_P("P′", ColourRole.RESULT),
    NEW_X("X′", ColourRole.RESULT),
    NEW_Z("Z′", ColourRole.RESULT);

    private final String text;
    private final ColourRole colourRole;

    QuantitySymbol(String text, ColourRole colourRole) {
        this.text = text;
        this.colourRole = colourRole;
    }

    public String getText() {
        return text;
    }

    public ColourRole getColourRole() {
        return colourRole;
    }

    /**
     * Returns the role of the symbol whose text equals {@code symbolText}, or {@link ColourRole#PLAIN} if none does.
     */
    static ColourRole findColourRole(String symbolText) {
        for (QuantitySymbol symbol : values()) {
            if (symbol.text.equals(symbolText)) {
                return symbol.colourRole;
            }
        }
        return ColourRole.PLAIN;
    }

    /** Returns "P₁" for index 0, and so on. Vertices are not named A, B, C because C is the centre of rotation. */
    public static String formatVertexName(int index) {
        return "P" + (index >= 9 ? "₁" : "") + (char) ('₀' + (index + 1) % 10);
    }
}
