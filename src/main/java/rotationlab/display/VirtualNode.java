package rotationlab.display;

import java.util.ArrayList;
import java.util.List;

/**
 * A virtual DOM node: an HTML, MathML or SVG element, or a text node. Text is never parsed, so it cannot inject markup.
 */
public final class VirtualNode {
    /** An attribute of an element. */
    public record Attribute(String name, String value) {}

    private final String tagName;
    private final String text;
    private final List<Attribute> attributes = new ArrayList<>();
    private final List<VirtualNode> children = new ArrayList<>();

    private VirtualNode(String tagName, String text) {
        this.tagName = tagName;
        this.text = text;
    }

    public static VirtualNode createText(String text) {
        return new VirtualNode("", text);
    }

    public static VirtualNode createElement(String tagName) {
        return new VirtualNode(tagName, "");
    }

    public static VirtualNode createElement(String tagName, String cssClass) {
        return createElement(tagName).setAttribute("class", cssClass);
    }

    /** Creates a paragraph in which a symbol in square brackets, such as [R], takes its quantity's colour. */
    public static VirtualNode createParagraph(String sentence) {
        return createElement("p").addTextWithSymbols(sentence);
    }

    public VirtualNode addTextWithSymbols(String sentence) {
        int position = 0;
        for (int openIndex = sentence.indexOf('['); openIndex >= 0; openIndex = sentence.indexOf('[', position)) {
            int closeIndex = sentence.indexOf(']', openIndex);
            if (closeIndex < 0) {
                break;
            }
            String symbol = sentence.substring(openIndex + 1, closeIndex);
            add(sentence.substring(position, openIndex))
                    .add(createElement("var")
                            .setColourRole(QuantitySymbol.findColourRole(symbol))
                            .add(symbol));
            position = closeIndex + 1;
        }
        return add(sentence.substring(position));
    }

    public VirtualNode setAttribute(String name, String value) {
        attributes.add(new Attribute(name, value));
        return this;
    }

    public VirtualNode setColourRole(ColourRole colourRole) {
        return colourRole == ColourRole.PLAIN ? this : setAttribute("data-ink", colourRole.getCssName());
    }

    public VirtualNode add(VirtualNode child) {
        children.add(child);
        return this;
    }

    public VirtualNode add(String textContent) {
        return add(createText(textContent));
    }

    public VirtualNode addAll(List<VirtualNode> nodes) {
        for (VirtualNode child : nodes) {
            add(child);
        }
        return this;
    }

    /** Returns the tag name, or "" for a text node. */
    public String getTagName() {
        return tagName;
    }

    public List<Attribute> getAttributes() {
        return attributes;
    }

    public List<VirtualNode> getChildren() {
        return children;
    }

    /** Returns the concatenated text of this node and its descendants. */
    public String getTextContent() {
        String content = text;
        for (VirtualNode child : children) {
            content += child.getTextContent();
        }
        return content;
    }
}
