package rotationlab.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.xml.Element;
import org.teavm.jso.dom.xml.Node;
import rotationlab.display.VirtualNode;
import rotationlab.display.VirtualNode.Attribute;

/**
 * A minimal virtual DOM: it compares an element's new {@link VirtualNode}s with the previous ones and applies only the
 * differences, so that focus and selection survive.
 */
public final class DomPatcher {
    private static final String NAMESPACE_PREFIX = "http://www.w3.org/";

    private final Element element;
    private List<VirtualNode> renderedNodes = new ArrayList<>();

    public DomPatcher(String id) {
        this.element = Dom.getElement(id);
    }

    /** The nodes must not be mutated afterwards. A node that is identical to the previous one is skipped. */
    public void patchContent(List<VirtualNode> content) {
        if (!element.hasAttribute("data-written") || !isPrerendered()) {
            patchChildren(element, renderedNodes, content);
        }
        renderedNodes = content;
    }

    /** Whether the page is starting on the screen that the build prerendered, whose elements need no patching. */
    public static boolean isPrerendered() {
        return "written".equals(Dom.getRoot().getAttribute("data-boot"))
                && !PageUrl.getCurrentUrl().contains("#")
                && Dom.getRoot().querySelector("[data-written]") != null;
    }

    private static void patchChildren(Element parent, List<VirtualNode> previous, List<VirtualNode> next) {
        if (!isIntact(parent, previous)) {
            if (!isEquivalent(previous, next)) {
                parent.setTextContent("");
                patchChildren(parent, new ArrayList<>(), next);
            }
            return;
        }
        Node node = parent.getFirstChild();
        for (int i = 0; i < Math.max(previous.size(), next.size()); i++) {
            if (i >= previous.size()) {
                parent.appendChild(createNode(next.get(i), parent));
                continue;
            }
            Node nextSibling = node.getNextSibling();
            if (i >= next.size()) {
                parent.removeChild(node);
            } else if (!previous.get(i).getTagName().equals(next.get(i).getTagName())) {
                parent.replaceChild(createNode(next.get(i), parent), node);
            } else if (previous.get(i) != next.get(i)) {
                patchNode(node, previous.get(i), next.get(i));
            }
            node = nextSibling;
        }
    }

    /**
     * Whether the DOM still matches the previous nodes. A browser's page translator replaces, joins and reorders text
     * nodes; the children are then rebuilt.
     */
    private static boolean isIntact(Element parent, List<VirtualNode> expectedNodes) {
        Node node = parent.getFirstChild();
        for (VirtualNode expected : expectedNodes) {
            boolean isText = expected.getTagName().isEmpty();
            if (node == null
                    || !(isText ? hasText(node, expected.getTextContent()) : hasTagName(node, expected.getTagName()))) {
                return false;
            }
            node = node.getNextSibling();
        }
        return node == null;
    }

    private static boolean isEquivalent(List<VirtualNode> previous, List<VirtualNode> next) {
        boolean same = previous.size() == next.size();
        for (int i = 0; same && i < previous.size(); i++) {
            VirtualNode previousItem = previous.get(i);
            VirtualNode nextItem = next.get(i);
            same = previousItem.getTagName().equals(nextItem.getTagName())
                    && previousItem.getAttributes().size()
                            == nextItem.getAttributes().size()
                    && (previousItem.getTagName().isEmpty()
                            ? previousItem.getTextContent().equals(nextItem.getTextContent())
                            : isEquivalent(previousItem.getChildren(), nextItem.getChildren()));
            for (Attribute attribute : nextItem.getAttributes()) {
                same &= hasAttribute(previousItem, attribute, true);
            }
        }
        return same;
    }

    @JSBody(
            params = {"node", "text"},
            script = "return node.nodeValue === text;")
    private static native boolean hasText(Node node, String text);

    @JSBody(
            params = {"node", "name"},
            script = "return node.localName === name;")
    private static native boolean hasTagName(Node node, String name);

    private static void patchNode(Node node, VirtualNode previous, VirtualNode next) {
        if (next.getTagName().isEmpty()) {
            if (!previous.getTextContent().equals(next.getTextContent())) {
                node.setNodeValue(next.getTextContent());
            }
            return;
        }
        Element element = Dom.castUnchecked(node);
        for (Attribute previousItem : previous.getAttributes()) {
            if (!hasAttribute(next, previousItem, false)) {
                element.removeAttribute(previousItem.name());
            }
        }
        for (Attribute attribute : next.getAttributes()) {
            if (!hasAttribute(previous, attribute, true)) {
                element.setAttribute(attribute.name(), attribute.value());
            }
        }
        patchChildren(element, previous.getChildren(), next.getChildren());
    }

    private static boolean hasAttribute(VirtualNode virtualNode, Attribute target, boolean compareValue) {
        for (Attribute attribute : virtualNode.getAttributes()) {
            if (attribute.name().equals(target.name())) {
                return !compareValue || attribute.value().equals(target.value());
            }
        }
        return false;
    }

    private static Node createNode(VirtualNode virtualNode, Element parent) {
        String name = virtualNode.getTagName();
        if (name.isEmpty()) {
            return HTMLDocument.current().createTextNode(virtualNode.getTextContent());
        }
        String namespace = name.equals("math")
                ? NAMESPACE_PREFIX + "1998/Math/MathML"
                : name.equals("svg") ? NAMESPACE_PREFIX + "2000/svg" : parent.getNamespaceURI();
        Element element = HTMLDocument.current().createElementNS(namespace, name);
        patchNode(element, VirtualNode.createElement(name), virtualNode);
        return element;
    }
}
