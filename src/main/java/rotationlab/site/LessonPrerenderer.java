package rotationlab.site;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import rotationlab.display.DisplayList;
import rotationlab.display.SvgRenderer;
import rotationlab.display.VirtualNode;
import rotationlab.math.Rotation;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.view.ExplanationView;
import rotationlab.page.lesson.view.FirstPersonFigure;
import rotationlab.page.lesson.view.LessonFigure;
import rotationlab.page.lesson.view.OpeningView;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Prerenders the lesson's first step into its HTML at build time, so that it is painted before the script has loaded.
 * {@code parts/start.html} hides it when the URL or the language selects anything else.
 */
final class LessonPrerenderer {
    private static final LessonState STATE = LessonState.INITIAL;

    private final Document page;
    private final Localizer localizer;

    private LessonPrerenderer(Document page, Localizer localizer) {
        this.page = page;
        this.localizer = localizer;
    }

    static String renderInto(String html, Localizer localizer) {
        Document page = Jsoup.parse(html);
        page.outputSettings().prettyPrint(false);
        LessonPrerenderer prerenderer = new LessonPrerenderer(page, localizer);
        prerenderer.renderText();
        prerenderer.renderControls();
        prerenderer.renderFigures();
        return page.outerHtml();
    }

    private void renderText() {
        for (Element element : page.select("title, header.top [data-text], main [data-text]")) {
            if (element.closest("[hidden], details > div") == null) {
                element.text(localizer.lookUpText(element.attr("data-text")));
            }
        }
        getElement("language").appendElement("option").text(localizer.getText("language.name"));
        getElement("point")
                .text(Message.of("lesson.point")
                        .with("name", STATE.problem().getPointName())
                        .formatWith(localizer));
        getElement("position").text(ExplanationView.formatStepPosition(STATE, localizer));
        appendNodes(getElement("statement"), OpeningView.renderStatement(STATE, localizer));
        appendNodes(getElement("prompt"), OpeningView.renderPrompt(STATE, localizer));
        appendNodes(
                getElement("steps"), ExplanationView.renderList(ExplanationView.buildSteps(STATE, localizer), STATE));
    }

    /** The fields are read-only until the script has started. */
    private void renderControls() {
        Rotation rotation = STATE.getRotation();
        fillField("x", rotation.point().x(), "");
        fillField("z", rotation.point().z(), "");
        fillField("x0", rotation.centre().x(), "");
        fillField("z0", rotation.centre().z(), "");
        fillField("angle", rotation.angle().degrees(), "°");
        checkRadio("method", STATE.getEffectiveMethod().key());
        checkRadio("unit", STATE.notation().unit().key());
        checkRadio("axes", STATE.notation().axes().key());
        page.expectFirst("html").attr("data-embed", "0").attr("data-projector", "0");
        getElement("projector").attr("aria-pressed", "false");

        page.expectFirst("nav [data-page=lesson]").attr("aria-current", "page");
    }

    /** An SVG placeholder for each canvas, at its size on a phone and on a laptop. */
    private void renderFigures() {
        renderMainFigure("narrow", 348, 224);
        renderMainFigure("wide", 756, 470);
        insertPlaceholder(
                "eye",
                "",
                FirstPersonFigure.buildDisplayList(STATE, 540, 162, 1),
                localizer.getText("lesson.camera.description"));
    }

    private void renderMainFigure(String sizeClass, double width, double height) {
        DisplayList displayList = LessonFigure.buildDisplayList(
                STATE, LessonFigure.fitViewport(STATE, width, height, localizer), localizer, 1);
        insertPlaceholder("figure", sizeClass, displayList, LessonFigure.describeFigure(STATE, displayList, localizer));
    }

    private void insertPlaceholder(String canvas, String sizeClass, DisplayList displayList, String description) {
        Element placeholder = new Element("div").attr("class", "stand-in inked " + sizeClass);
        getElement(canvas).before(placeholder);
        appendNodes(
                placeholder,
                List.of(new SvgRenderer(displayList, localizer.getDecimalConverter()).renderSvg(description)));
        placeholder.select("text").removeAttr("textLength").removeAttr("lengthAdjust"); // They are slow to lay out.
        placeholder.select("[opacity=1]").removeAttr("opacity");
        placeholder.select("path").forEach(path -> path.attr("d", simplifyPath(path.attr("d"))));
    }

    /** Shortens SVG path data, which precedes the script: 20.0 becomes 20, and axis-aligned lines use H and V. */
    private static String simplifyPath(String path) {
        return path.replace(".0", "")
                .replaceAll("M(\\S+) ([^L]+)L\\1 ", "M$1 $2V")
                .replaceAll("M(\\S+) ([^L]+)L(\\S+) \\2(?![\\d.])", "M$1 $2H$3");
    }

    private void fillField(String id, double value, String unit) {
        getElement(id)
                .attr("value", localizer.getNumberFormatter().formatShortest(value) + unit)
                .attr("readonly", true);
    }

    private void checkRadio(String group, String value) {
        getElement(group).expectFirst("[value=" + value + "]").attr("checked", true);
    }

    private Element getElement(String id) {
        return requireNonNull(page.getElementById(id), id);
    }

    private static void appendNodes(Element parent, List<VirtualNode> content) {
        for (VirtualNode node : content) {
            if (node.getTagName().isEmpty()) {
                parent.appendText(node.getTextContent());
            } else {
                Element element = parent.appendElement(node.getTagName());
                node.getAttributes()
                        .forEach(attribute -> element.attributes().put(attribute.name(), attribute.value()));
                appendNodes(element, node.getChildren());
            }
        }
    }
}
