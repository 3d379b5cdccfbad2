package rotationlab.display;

import java.util.ArrayList;
import java.util.List;
import rotationlab.text.Keyed;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The name of the figure's vertical axis: z as in a 3D world seen from above, or y as in a geometry textbook. */
public enum Axes implements Keyed {
    XZ("xz", 'z', 'Z'),
    XY("xy", 'y', 'Y');

    private final String key;
    private final char lowerCaseLetter;
    private final char upperCaseLetter;

    Axes(String key, char lowerCaseLetter, char upperCaseLetter) {
        this.key = key;
        this.lowerCaseLetter = lowerCaseLetter;
        this.upperCaseLetter = upperCaseLetter;
    }

    /** Reads the parameter {@code axes}. It affects only labels: the names of other URL parameters always use z. */
    public static Axes readFrom(UrlParameterReader parameters) {
        return parameters.readChoice("axes", XZ, values(), Axes::key);
    }

    public void writeTo(UrlParameterWriter parameters) {
        parameters.put("axes", key, XZ.key);
    }

    @Override
    public String key() {
        return key;
    }

    /** Renames z in a symbol such as z₀ or Z′. Every letter z is replaced, so {@code symbol} must not contain words. */
    public String renameSymbol(String symbol) {
        return symbol.replace('z', lowerCaseLetter).replace('Z', upperCaseLetter);
    }

    /** Returns {@code node} with the symbols in its {@code var} and {@code mi} elements renamed. */
    public VirtualNode renameSymbols(VirtualNode node) {
        if (this == XZ || node.getTagName().isEmpty()) {
            return node;
        }
        VirtualNode copy = VirtualNode.createElement(node.getTagName());
        copy.getAttributes().addAll(node.getAttributes());
        boolean isSymbol = node.getTagName().equals("var") || node.getTagName().equals("mi");
        return isSymbol
                ? copy.add(renameSymbol(node.getTextContent()))
                : copy.addAll(renameSymbols(node.getChildren()));
    }

    public List<VirtualNode> renameSymbols(List<VirtualNode> nodes) {
        List<VirtualNode> renamed = new ArrayList<>();
        for (VirtualNode node : nodes) {
            renamed.add(renameSymbols(node));
        }
        return renamed;
    }
}
