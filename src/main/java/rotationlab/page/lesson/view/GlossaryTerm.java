package rotationlab.page.lesson.view;

import static rotationlab.display.DisplayListBuilder.createArc;
import static rotationlab.display.DisplayListBuilder.createPolyline;
import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.SvgRenderer;
import rotationlab.display.VirtualNode;
import rotationlab.math.Vec2;
import rotationlab.text.Keyed;
import rotationlab.text.Localizer;

/** The terms that open a definition with a small figure. A message marks one as {@code <key|displayed text>}. A language variant replaces whole words, so no key is a word with a regional spelling. */
public enum GlossaryTerm implements Keyed {
    CENTRE("rotationCentre"),
    IMAGE("image"),
    RADIAN("radian"),
    RADIUS("radius"),
    PYTHAGORAS("pythagoras"),
    COSINE("cos"),
    SINE("sin"),
    ACOS("acos"),
    ATAN2("atan2"),
    REFLECTION("reflection"),
    ORIGIN("origin"),
    MATRIX("matrix");

    /** The figure's geometry, in pixels. */
    private static final Vec2 CENTRE_PIXEL = new Vec2(150, 95);

    private static final double CIRCLE_RADIUS = 75;

    private final String key;

    GlossaryTerm(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    /** Creates a paragraph in which each marked term is a link, and each bracketed symbol has its colour. */
    static VirtualNode renderParagraph(String text) {
        VirtualNode paragraph = createElement("p");
        int position = 0;
        for (int openIndex = text.indexOf('<'); openIndex >= 0; openIndex = text.indexOf('<', position)) {
            int separatorIndex = text.indexOf('|', openIndex);
            int closeIndex = text.indexOf('>', openIndex);
            paragraph
                    .addTextWithSymbols(text.substring(position, openIndex))
                    .add(createElement("a")
                            .setAttribute("href", "#glossary")
                            .setAttribute("data-term", text.substring(openIndex + 1, separatorIndex))
                            .setAttribute("aria-haspopup", "dialog")
                            .add(text.substring(separatorIndex + 1, closeIndex)));
            position = closeIndex + 1;
        }
        return paragraph.addTextWithSymbols(text.substring(position));
    }

    public List<VirtualNode> renderEntry(Axes axes, Localizer localizer) {
        return List.of(
                axes.renameSymbols(VirtualNode.createParagraph(localizer.getText("lesson.definition.*", this))),
                new SvgRenderer(drawFigure(axes), localizer.getDecimalConverter())
                        .renderSvg(localizer.getText("lesson.term.*", this)));
    }

    private DisplayList drawFigure(Axes axes) {
        DisplayListBuilder builder = new DisplayListBuilder(300, 190);
        double angle = this == RADIAN ? 1 : 0.7;
        Vec2 point = getCirclePixel(angle);
        Vec2 foot = new Vec2(point.x(), CENTRE_PIXEL.z());
        builder.drawLine(ColourRole.AXIS, 1, createArc(CENTRE_PIXEL, CIRCLE_RADIUS, 0, 2 * Math.PI));
        builder.drawLine(ColourRole.AXIS, 1, createPolyline(getCirclePixel(Math.PI), getCirclePixel(0)));
        drawPoint(builder, ColourRole.CENTRE, this == ORIGIN ? "O" : "C", CENTRE_PIXEL, 4);
        drawPoint(builder, ColourRole.POINT, "P", point, angle);
        switch (this) {
            case CENTRE, IMAGE, MATRIX -> {
                builder.fillSector(ColourRole.THETA, CENTRE_PIXEL, CIRCLE_RADIUS, angle, 1.5);
                builder.drawArrow(ColourRole.THETA, 2.5, createArc(CENTRE_PIXEL, CIRCLE_RADIUS, angle, 1.4));
                drawPoint(builder, ColourRole.RESULT, "P′", getCirclePixel(angle + 1.5), angle + 1.5);
            }
            case RADIAN -> {
                builder.fillSector(ColourRole.THETA, CENTRE_PIXEL, CIRCLE_RADIUS, 0, 1);
                builder.drawLine(ColourRole.RADIUS, 3, createArc(CENTRE_PIXEL, CIRCLE_RADIUS, 0, 1));
                builder.addLabel(ColourRole.RADIUS, "R", getCirclePixel(0.5), 0.5);
                drawSegment(builder, ColourRole.RADIUS, "R", getCirclePixel(0), CENTRE_PIXEL);
            }
            case RADIUS -> drawSegment(builder, ColourRole.RADIUS, "R", CENTRE_PIXEL, point);
            case ORIGIN -> {
                drawSegment(builder, ColourRole.PLAIN, "x", foot, CENTRE_PIXEL);
                drawSegment(builder, ColourRole.PLAIN, axes.renameSymbol("z"), point, foot);
                builder.drawLine(
                        ColourRole.AXIS, 1, createPolyline(getCirclePixel(Math.PI / 2), getCirclePixel(-Math.PI / 2)));
            }
            case REFLECTION -> {
                builder.drawDashedLine(ColourRole.ALPHA, 1.5, createPolyline(point, getCirclePixel(-angle)));
                builder.drawRing(ColourRole.ALPHA, getCirclePixel(-angle), 5);
            }
            default -> {
                drawSegment(builder, ColourRole.RADIUS, "R", CENTRE_PIXEL, point);
                if (this != SINE) {
                    drawSegment(builder, ColourRole.PLAIN, this == COSINE ? "R cos α" : "a", foot, CENTRE_PIXEL);
                }
                if (this != COSINE && this != ACOS) {
                    drawSegment(builder, ColourRole.PLAIN, this == SINE ? "R sin α" : "b", point, foot);
                }
                if (this != PYTHAGORAS) {
                    builder.drawLine(ColourRole.ALPHA, 2, createArc(CENTRE_PIXEL, 22, 0, angle));
                    builder.addLabel(ColourRole.ALPHA, "α", CENTRE_PIXEL.plus(Vec2.fromPolar(16, 0.3)), 0.3);
                }
            }
        }
        return builder.build();
    }

    private static Vec2 getCirclePixel(double radians) {
        return CENTRE_PIXEL.plus(Vec2.fromPolar(CIRCLE_RADIUS, radians));
    }

    private static void drawPoint(
            DisplayListBuilder builder, ColourRole role, String name, Vec2 pixel, double labelDirection) {
        builder.drawDot(role, pixel, 4.5);
        builder.addLabel(role, name, pixel, labelDirection);
    }

    /** The label is on the left of the direction from {@code start} to {@code end}. */
    private static void drawSegment(DisplayListBuilder builder, ColourRole role, String label, Vec2 start, Vec2 end) {
        double labelDirection = end.minus(start).getPolarAngle() + Math.PI / 2;
        builder.drawLine(role, 3, createPolyline(start, end));
        builder.addLabel(
                role, label, start.interpolateTo(end, 0.5).minus(Vec2.fromPolar(6, labelDirection)), labelDirection);
    }
}
