package rotationlab.page.intro.view;

import static rotationlab.display.ColourRole.ALPHA;
import static rotationlab.display.ColourRole.AXIS;
import static rotationlab.display.ColourRole.DX;
import static rotationlab.display.ColourRole.DZ;
import static rotationlab.display.ColourRole.GUESS;
import static rotationlab.display.ColourRole.MISTAKE;
import static rotationlab.display.ColourRole.POINT;
import static rotationlab.display.ColourRole.RADIUS;
import static rotationlab.display.ColourRole.RESULT;
import static rotationlab.display.ColourRole.THETA;
import static rotationlab.math.Vec2.ZERO;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.page.intro.model.IntroInput;
import rotationlab.page.intro.model.IntroState;
import rotationlab.page.intro.model.IntroStep;
import rotationlab.page.intro.model.IntroVerdict;
import rotationlab.text.NumberFormatter;

/** Draws the figure of the current step, with the student's answer and the reason why it is correct or not. */
public final class IntroFigure {
    private static final double UP = Math.PI / 2;

    /** The upper half of a rocket that points along +x, as interleaved coordinates from its tail to its nose. */
    private static final double[] ROCKET = {1.1, 0.3, 0.6, 0.95, 1.3, 0.9, 1.8, 0.5, 2.4, 0.56, 3, 0.5, 3.55, 0.3, 4, 0
    };

    private final IntroState state;
    private final IntroStep step;
    private final Rotation rotation;
    private final IntroAnimation animation;
    private final IntroPainter painter;
    private final @Nullable IntroVerdict verdict;
    private final boolean isCorrect;
    private final boolean isWrong;

    /** The first component of the answer, as far as the sweep has taken it. */
    private final double value;

    private IntroFigure(IntroState state, IntroAnimation animation, IntroPainter painter) {
        this.state = state;
        this.animation = animation;
        this.painter = painter;
        step = state.step();
        rotation = step.getRotation();
        verdict = state.getVerdict();
        isCorrect = verdict == IntroVerdict.CORRECT;
        isWrong = verdict != null && !isCorrect;
        value = animation.sweep() == 1
                ? state.answer().x()
                : step.getInitialAnswer()
                        .interpolateTo(state.answer(), animation.sweep())
                        .x();
    }

    public static Viewport createViewport(IntroStep step, double width, double height) {
        Rectangle bounds = switch (step) {
            case SPIN, CLOCKWISE, INVARIANT -> new Rectangle(ZERO, 5, 4.9);
            case OTHER_CENTRE -> new Rectangle(new Vec2(1.5, 1), 4.5, 4.2);
            case OFF_GRID, SCALE, ADD_ANGLES -> new Rectangle(new Vec2(1, 2.3), 5, 3.3);
            case PYTHAGORAS -> new Rectangle(new Vec2(2, 1.5), 5, 5.5);
            case COSINE, SINE, ACOS, RADIAN, PI -> new Rectangle(ZERO, 1.3, 1.15);
            case SUMMARY -> new Rectangle(new Vec2(-10, 15), 75, 48);
            default -> new Rectangle(ZERO, 5, 4.7);
        };
        return Viewport.fitToBounds(bounds, width, height, 14);
    }

    public static DisplayList drawFigure(
            IntroState state, IntroAnimation animation, Viewport viewport, NumberFormatter formatter) {
        DisplayListBuilder builder = new DisplayListBuilder(viewport.width(), viewport.height());
        new IntroFigure(state, animation, new IntroPainter(builder, viewport, formatter)).drawStep();
        return builder.build();
    }

    private void drawStep() {
        switch (step) {
            case SPIN, CLOCKWISE -> drawSpin();
            case INVARIANT -> drawInvariant();
            case QUARTER_TURN, HALF_TURN, RULE, OTHER_CENTRE -> drawGridRotation();
            case OFF_GRID -> drawOffGrid();
            case PYTHAGORAS -> drawPythagoras();
            case COSINE, SINE, ACOS -> drawUnitCircle();
            case SCALE -> drawScale();
            case ADD_ANGLES -> drawAngleSum();
            case RADIAN, PI -> drawRadians();
            case FIRST_TARGET, SECOND_TARGET, THIRD_TARGET -> drawMap();
            case SUMMARY -> drawSummary();
        }
    }

    private void drawSpin() {
        for (int degrees = -165; degrees <= 180; degrees += 15) {
            double radians = toRadians(degrees);
            painter.drawLine(
                    AXIS, 1.5, Vec2.fromPolar(4, radians), Vec2.fromPolar(degrees % 90 == 0 ? 3.6 : 3.85, radians));
            if (degrees % 30 == 0) {
                painter.builder()
                        .addCaption(
                                painter.formatDegrees(degrees),
                                painter.viewport()
                                        .toPixel(Vec2.fromPolar(
                                                4 + 20 / painter.viewport().scale(), radians)),
                                0);
            }
        }
        painter.drawCircle(AXIS, ZERO, 4);
        // On entry the rocket swings out and back, to show that it can be dragged.
        double degrees = value + Math.signum(rotation.angle().degrees()) * 35 * Math.sin(Math.PI * animation.entry());
        drawRocket(AXIS, 0);
        drawRocket(getAnswerRole(), degrees);
        drawDraggedRotation(toRadians(degrees), "");
    }

    private void drawRocket(ColourRole role, double degrees) {
        RotationMatrix matrix = RotationMatrix.of(new Angle(degrees));
        Vec2[] outline = new Vec2[ROCKET.length];
        for (int i = 0; i < ROCKET.length / 2; i++) {
            outline[i] = matrix.apply(new Vec2(ROCKET[2 * i], ROCKET[2 * i + 1]));
            outline[ROCKET.length - 1 - i] = matrix.apply(new Vec2(ROCKET[2 * i], -ROCKET[2 * i + 1]));
        }
        painter.drawPolygon(role, outline);
        painter.drawCircle(role, matrix.apply(new Vec2(2.8, 0)), 0.24);
        painter.drawLine(role, 2, ZERO, matrix.apply(new Vec2(1.1, 0)));
    }

    /** Draws P dragged through {@code radians}, and after a wrong answer the direction that was requested. */
    private void drawDraggedRotation(double radians, String label) {
        double start = rotation.point().getPolarAngle();
        painter.drawOrbit(THETA, ZERO, rotation.point(), radians);
        painter.builder()
                .fillSector(
                        THETA,
                        painter.viewport().toPixel(ZERO),
                        rotation.computeRadius() * painter.viewport().scale(),
                        start,
                        radians);
        painter.addLabel(
                THETA,
                value == 0 ? "" : painter.formatDegrees(getLabelledValue()),
                Vec2.fromPolar(1.6, start + radians / 2),
                start + radians / 2);
        if (isWrong) {
            painter.drawDashedLine(THETA, ZERO, rotation.rotateByMatrix());
        }
        painter.drawHandle(getAnswerRole(), rotation.getPointOnCircle(start + radians), label);
        painter.drawCentre(ZERO, "C");
    }

    private void drawInvariant() {
        double endDegrees =
                20 + rotation.angle().degrees() * (verdict == null ? animation.entry() : animation.feedback());
        painter.drawCircle(isCorrect ? RADIUS : AXIS, ZERO, 4);
        for (int i = 0; i < 2; i++) {
            ColourRole role = i == 0 ? POINT : RESULT;
            Vec2 nose = Vec2.fromPolar(4, toRadians(i == 0 ? 20 : endDegrees));
            drawRocket(i == 0 ? AXIS : RESULT, i == 0 ? 20 : endDegrees);
            painter.drawPoint(role, nose, i == 0 ? "P" : "P′", nose.getPolarAngle());
            if (verdict == IntroVerdict.HEIGHT_CHANGES) {
                painter.drawDashedLine(AXIS, ZERO, new Vec2(nose.x(), 0));
                painter.drawLine(MISTAKE, 4, new Vec2(nose.x(), 0), nose);
            } else if (verdict != null) {
                painter.builder().drawArrow(isCorrect ? RADIUS : MISTAKE, 4, painter.toPixels(ZERO, nose));
                painter.addLabel(RADIUS, isCorrect ? "R" : "", nose.times(0.5), nose.getPolarAngle() + UP);
            }
        }
        painter.drawCentre(ZERO, "C");
    }

    private void drawGridRotation() {
        Vec2 centre = rotation.centre();
        Vec2 point = rotation.point();
        Vec2 guess =
                step == IntroStep.RULE ? IntroVerdict.applyRule(state.answer().x(), point) : state.answer();
        painter.drawGrid(Axes.XY, 1);
        painter.drawPoint(POINT, point, painter.formatPoint("P", point), 0.5);
        if (isCorrect || step == IntroStep.RULE) {
            double progress = isCorrect ? animation.feedback() : animation.entry();
            Rotation partial = rotation.withAngle(new Angle(rotation.angle().degrees() * progress));
            Vec2 image = partial.rotateByMatrix();
            painter.drawPoint(
                    RESULT,
                    image,
                    progress < 1 ? "" : painter.formatPoint("P′", rotation.rotateByQuarterTurns()),
                    image.minus(centre).getPolarAngle());
            painter.drawOrbit(THETA, centre, point, partial.angle().toRadians());
            painter.drawTriangle(
                    RESULT, centre, rotation.computeOffset(), partial.angle().degrees());
        } else {
            painter.drawCircle(AXIS, centre, rotation.computeRadius());
            if (!isWrong) {
                painter.drawHandle(GUESS, guess, guess.equals(point) ? "" : painter.formatPoint("", guess));
            }
        }
        if (isWrong) {
            Rotation mistaken = verdict == IntroVerdict.CENTRE_IGNORED ? rotation.withCentre(ZERO) : rotation;
            painter.drawMistake(guess, painter.formatPoint("", guess));
            painter.builder().setRevealFraction(animation.feedback());
            painter.drawDashedLine(MISTAKE, verdict == IntroVerdict.REFLECTED ? point : mistaken.centre(), guess);
            if (verdict == IntroVerdict.WRONG_DIRECTION
                    || verdict == IntroVerdict.WRONG_ANGLE
                    || verdict == IntroVerdict.CENTRE_IGNORED) {
                painter.drawOrbit(
                        MISTAKE,
                        mistaken.centre(),
                        point,
                        IntroText.computeSweep(mistaken, guess).toRadians());
            }
        }
        painter.builder().setRevealFraction(animation.entry());
        painter.drawTriangle(POINT, centre, rotation.computeOffset(), 0);
        painter.drawCentre(centre, step == IntroStep.OTHER_CENTRE ? painter.formatPoint("C", centre) : "C");
    }

    private void drawOffGrid() {
        painter.drawGrid(Axes.XY, 1);
        painter.drawCircle(AXIS, ZERO, rotation.computeRadius());
        Vec2 image = rotation.withAngle(new Angle(value)).rotateByMatrix();
        painter.drawLine(RADIUS, 3, rotation.point(), ZERO, image);
        painter.drawPoint(POINT, rotation.point(), painter.formatPoint("P", rotation.point()), 0);
        drawDraggedRotation(toRadians(value), value == 0 ? "" : painter.formatPoint("P′", image));
    }

    private void drawPythagoras() {
        Vec2 point = rotation.point();
        Vec2 rightAngleVertex = new Vec2(point.x(), 0);
        painter.drawGrid(Axes.XY, 1);
        painter.drawPoint(POINT, point, "P", 0.6);
        painter.drawTriangle(POINT, ZERO, point, 0);
        painter.drawLine(RADIUS, 4, ZERO, point);
        painter.addLabel(RADIUS, isCorrect ? "R = 5" : "R", point.times(0.5), 2.2);
        drawSquare(AXIS, rightAngleVertex, ZERO, animation.entry(), "4² = 16");
        drawSquare(AXIS, point, rightAngleVertex, animation.entry(), "3² = 9");
        if (isCorrect) {
            drawSquare(RADIUS, ZERO, point, animation.feedback(), "R² = 25");
        } else if (isWrong) {
            Vec2 end = point.times(value / point.length());
            painter.drawDashedLine(MISTAKE, ZERO, end);
            painter.drawMistake(
                    end, painter.formatter().formatShortest(state.answer().x()));
        }
        painter.drawCentre(ZERO, "C");
    }

    /** Draws the square to the left of the side from {@code from} to {@code to}, extruded by {@code progress}. */
    private void drawSquare(ColourRole role, Vec2 from, Vec2 to, double progress, String text) {
        Vec2 normal = new Vec2(from.z() - to.z(), to.x() - from.x()).times(progress);
        painter.drawPolygon(role, from, to, to.plus(normal), from.plus(normal));
        painter.addLabel(
                role == AXIS ? POINT : role, text, from.interpolateTo(to.plus(normal), 0.5), role == AXIS ? -UP : UP);
    }

    private void drawUnitCircle() {
        Angle angle = new Angle(value);
        Vec2 point = new Vec2(angle.cos(), angle.sin());
        Vec2 foot = new Vec2(point.x(), 0);
        Vec2 solution = rotation.rotateByMatrix();
        painter.drawGrid(Axes.XY, 0.5);
        painter.drawCircle(AXIS, ZERO, 1);
        painter.builder().fillPolygon(RADIUS, 0.1, painter.toPixels(ZERO, foot, point));
        painter.drawLine(RADIUS, 3, ZERO, point);
        painter.drawHandle(isWrong ? MISTAKE : POINT, point, "P");
        if (step == IntroStep.ACOS) {
            Vec2 upperPoint = new Vec2(solution.x(), -solution.z());
            painter.drawDashedLine(AXIS, ZERO, upperPoint);
            painter.drawPoint(ALPHA, upperPoint, value == 60 ? "" : "60°", 1);
        }
        if (verdict != null) {
            Vec2 halfLine = step == IntroStep.SINE ? new Vec2(1.2, 0) : new Vec2(0, 1.2);
            Vec2 middle = step == IntroStep.SINE ? new Vec2(0, solution.z()) : new Vec2(solution.x(), 0);
            painter.drawDashedLine(
                    GUESS,
                    middle.minus(halfLine.times(animation.feedback())),
                    middle.plus(halfLine.times(animation.feedback())));
        }
        painter.builder().setRevealFraction(animation.entry());
        painter.drawDashedLine(AXIS, point, foot);
        Angle labelled = new Angle(getLabelledValue());
        if (step == IntroStep.SINE) {
            painter.drawLine(DZ, 6, foot, point);
            painter.addLabel(
                    DZ,
                    IntroText.formatEquation("sin α", labelled.sin(), painter.formatter()),
                    foot.interpolateTo(point, 0.5),
                    point.x() < 0 ? Math.PI : 0);
        } else {
            painter.drawLine(DX, 6, ZERO, foot);
            painter.addLabel(
                    DX,
                    IntroText.formatEquation("cos α", labelled.cos(), painter.formatter()),
                    foot.times(0.5),
                    point.z() < 0 ? UP : -UP);
        }
        painter.drawAngle(ALPHA, ZERO, 0.22, 0, angle.toRadians(), "α = " + painter.formatDegrees(labelled.degrees()));
    }

    private void drawScale() {
        double radius = 1 + (rotation.computeRadius() - 1) * animation.entry();
        Vec2 point = Vec2.fromPolar(radius, rotation.angle().toRadians());
        Vec2 foot = new Vec2(point.x(), 0);
        painter.drawGrid(Axes.XY, 1);
        painter.drawCircle(AXIS, ZERO, 1);
        painter.drawCircle(AXIS, ZERO, radius);
        painter.builder().fillPolygon(RADIUS, 0.1, painter.toPixels(ZERO, foot, point));
        painter.drawDashedLine(AXIS, point, foot);
        painter.drawLine(RADIUS, 3, ZERO, point);
        painter.drawLine(DX, 6, ZERO, foot);
        painter.drawPoint(POINT, point, "P", 1);
        painter.addLabel(
                RADIUS,
                IntroText.formatEquation("R", Numerics.snapToStep(radius, 0.1), painter.formatter()),
                point.times(0.6),
                2.6);
        painter.addLabel(
                DX,
                isCorrect
                        ? IntroText.formatEquation("x", step.getExpectedAnswer().x(), painter.formatter())
                        : "x = ?",
                foot.times(0.6),
                -UP);
        painter.drawAngle(ALPHA, ZERO, 1, 0, rotation.angle().toRadians(), "α = 60°");
        if (isWrong) {
            painter.drawDashedLine(MISTAKE, new Vec2(value, 0), new Vec2(value, point.z()));
            painter.drawMistake(
                    new Vec2(value, point.z()),
                    "x = " + painter.formatter().formatShortest(state.answer().x()));
        }
    }

    private void drawAngleSum() {
        double start = toRadians(IntroStep.START_DEGREES);
        double sweep = (rotation.angle().toRadians() - start) * animation.entry();
        Vec2 point = rotation.getPointOnCircle(start);
        Vec2 image = rotation.getPointOnCircle(start + sweep);
        painter.drawGrid(Axes.XY, 1);
        painter.drawCircle(AXIS, ZERO, rotation.computeRadius());
        painter.drawLine(RADIUS, 3, point, ZERO, image);
        painter.drawPoint(POINT, point, "P", start);
        painter.drawPoint(RESULT, image, "P′", start + sweep);
        painter.drawAngle(ALPHA, ZERO, 2.6, 0, start, "α = 30°");
        painter.drawAngle(THETA, ZERO, 2.6, start, sweep, "θ = 45°");
        if (verdict != null) {
            painter.drawAngle(
                    getAnswerRole(), ZERO, 5, 0, toRadians(value), "α′ = " + painter.formatDegrees(getLabelledValue()));
        }
        if (isWrong) {
            painter.drawDashedLine(MISTAKE, ZERO, rotation.getPointOnCircle(toRadians(value)));
            painter.drawMistake(rotation.getPointOnCircle(toRadians(value)), "");
        }
    }

    /** Draws copies of the radius end to end: wrapped on the circle up to the answer, and along the tangent after it. */
    private void drawRadians() {
        double wrappedLength = Numerics.clamp(value, 0, 2 * Math.PI);
        Vec2 contact = Vec2.fromPolar(1, wrappedLength);
        double tangentDirection = wrappedLength + UP * (step == IntroStep.RADIAN ? 2 - animation.entry() : 1);
        painter.drawCircle(AXIS, ZERO, 1);
        painter.drawDashedLine(AXIS, new Vec2(step == IntroStep.PI ? -1 : 0, 0), ZERO);
        painter.drawLine(RADIUS, 3, new Vec2(1, 0), ZERO, Vec2.fromPolar(1, value));
        painter.drawHandle(
                getAnswerRole(),
                Vec2.fromPolar(1, value),
                painter.formatter().formatTrimmed(getLabelledValue(), 2) + " × R");
        painter.drawAngle(
                THETA,
                ZERO,
                0.25,
                0,
                value,
                value == 0
                        ? ""
                        : "≈ "
                                + painter.formatDegrees(Numerics.roundHalfUp(
                                        Angle.ofRadians(getLabelledValue()).degrees())));
        painter.addLabel(RADIUS, "R", new Vec2(0.6, 0), -UP);
        int radiusCount = step == IntroStep.RADIAN ? 1 : 4;
        List<Vec2> tape = new ArrayList<>();
        for (int i = 0; i <= 20 * radiusCount; i++) {
            double length = i / 20.0;
            Vec2 position = length <= wrappedLength
                    ? Vec2.fromPolar(1, length)
                    : contact.plus(Vec2.fromPolar(length - wrappedLength, tangentDirection));
            tape.add(painter.viewport().toPixel(position));
            if (i % 20 == 0 && length != value) {
                painter.drawPoint(
                        RADIUS,
                        position,
                        i == 0 || length > wrappedLength
                                ? ""
                                : painter.formatter().formatShortest(length),
                        length + Math.PI);
            }
        }
        painter.builder().drawLine(RADIUS, 6, tape);
        painter.drawCentre(ZERO, "");
    }

    private void drawMap() {
        GamePlayer player = GamePlayer.of(state.answer(), animation.sweep());
        Vec2 position = player.position();
        double heading = player.heading().toRadians();
        painter.drawGrid(Axes.XZ, 1);
        painter.builder()
                .drawOverlayDot(RESULT, painter.viewport().toPixel(rotation.point()), 14 * animation.entry(), 0.25);
        painter.drawPoint(
                RESULT,
                rotation.point(),
                painter.formatPoint("", rotation.point()),
                rotation.point().z() > 0 ? 0 : UP);
        painter.builder()
                .fillSector(
                        GUESS,
                        painter.viewport().toPixel(position),
                        2.5 * painter.viewport().scale(),
                        heading - UP / 2,
                        UP);
        if (verdict != null) {
            painter.drawAngle(
                    THETA,
                    ZERO,
                    1.2,
                    0,
                    heading,
                    painter.formatDegrees(state.answer().x()));
            painter.drawLine(isWrong ? MISTAKE : RADIUS, 3, ZERO, position);
        }
        painter.builder().fillPolygon(GUESS, 1, painter.toPixels(player.getOutline()));
    }

    /** Draws the worked example in three phases: the radius, the rotation, and the image's coordinates. */
    private void drawSummary() {
        Vec2 centre = rotation.centre();
        double start = rotation.computeOffset().getPolarAngle();
        double sweep = rotation.angle().toRadians() * Numerics.clamp(3 * animation.entry() - 1, 0, 1);
        Vec2 image = rotation.getPointOnCircle(start + sweep);
        painter.drawGrid(Axes.XZ, 10);
        painter.drawCircle(AXIS, centre, rotation.computeRadius());
        painter.drawPoint(POINT, rotation.point(), painter.formatPoint("P", rotation.point()), UP);
        painter.drawCentre(centre, painter.formatPoint("C", centre));
        painter.builder().setRevealFraction(3 * animation.entry());
        painter.drawLine(RADIUS, 3, centre, rotation.point());
        painter.addLabel(RADIUS, "R", centre.interpolateTo(rotation.point(), 0.7), 0.4);
        painter.drawAngle(ALPHA, centre, 16, 0, start, "α");
        painter.drawLine(RADIUS, 3, centre, image);
        painter.drawAngle(THETA, centre, 30, start, sweep, "θ = 45°");
        painter.drawOrbit(THETA, centre, rotation.point(), sweep);
        painter.builder().setRevealFraction(3 * animation.entry() - 2);
        painter.drawDashedLine(RESULT, image, new Vec2(image.x(), centre.z()), centre);
        painter.drawPoint(RESULT, image, "P′", start + sweep);
    }

    /** The animated value, rounded during the sweep so that labels are legible. */
    private double getLabelledValue() {
        return animation.sweep() == 1 ? value : Numerics.snapToStep(value, step.getInput() == IntroInput.ARC ? 0.1 : 1);
    }

    private ColourRole getAnswerRole() {
        return isWrong ? MISTAKE : RESULT;
    }

    private static double toRadians(double degrees) {
        return new Angle(degrees).toRadians();
    }
}
