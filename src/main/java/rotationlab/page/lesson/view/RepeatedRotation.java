package rotationlab.page.lesson.view;

import rotationlab.display.ColourRole;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.BuggyRotations;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.OverlayOptions;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/**
 * Applies a rotation {@code count} times, both correctly and without the sign correction (step 4) of the ACOS method.
 */
public record RepeatedRotation(Rotation rotation, int count) {
    public static RepeatedRotation of(LessonState state) {
        return new RepeatedRotation(state.getRotation(), state.overlays().repeatCount());
    }

    /**
     * Returns a count that almost completes a revolution. The buggy point stalls and the correct point passes it, so
     * the count is reduced where necessary to separate the two, by half the radius if possible.
     */
    public static int chooseRepeatCount(Rotation rotation) {
        int maxCount = (int) Numerics.clamp(
                Math.ceil(360 / Math.abs(rotation.angle().normalise().degrees())) - 1,
                3,
                OverlayOptions.MAX_REPEAT_COUNT);
        RepeatedRotation repeatedRotation = new RepeatedRotation(rotation, maxCount);
        int bestCount = maxCount;
        for (int count = maxCount;
                count >= 1 && repeatedRotation.computeError(bestCount) < rotation.computeRadius() / 2;
                count--) {
            bestCount = repeatedRotation.computeError(count)
                            > repeatedRotation.computeError(bestCount) + rotation.computeRadius() / 1000
                    ? count
                    : bestCount;
        }
        return bestCount;
    }

    private double computeError(int iterationCount) {
        return computeCorrectPoint(iterationCount).getDistanceTo(computeBuggyPoint(iterationCount));
    }

    public Vec2 computeCorrectPoint(double iterationCount) {
        return rotation.withAngle(new Angle(rotation.angle().degrees() * iterationCount))
                .rotateByMatrix();
    }

    public Vec2 computeBuggyPoint(int iterationCount) {
        Rotation next = rotation;
        for (int i = 0; i < iterationCount; i++) {
            next = next.withPoint(BuggyRotations.rotateWithoutSignCorrection(next));
        }
        return next.point();
    }

    /** Describes the correct and buggy points after the last iteration. */
    public String formatSummary(SolutionMethod method, Localizer localizer) {
        Vec2 correctPoint = computeCorrectPoint(count);
        Vec2 buggyPoint = computeBuggyPoint(count);
        boolean isEqualAsDisplayed = formatPoint(correctPoint, localizer).equals(formatPoint(buggyPoint, localizer));
        return Message.of(isEqualAsDisplayed ? "lesson.repeat.match" : "lesson.repeat.mismatch")
                .with(
                        "mistake",
                        Message.of(
                                method == SolutionMethod.ACOS
                                        ? "lesson.repeat.withoutSignStep"
                                        : "lesson.repeat.acosAlone"))
                .with("right", formatPoint(correctPoint, localizer))
                .with("wrong", formatPoint(buggyPoint, localizer))
                .formatWith(localizer);
    }

    private String formatPoint(Vec2 point, Localizer localizer) {
        NumberFormatter formatter = localizer.getNumberFormatter();
        int decimalPlaces = WorkedSolution.computeAnswerDecimalPlaces(rotation);
        return formatter.formatTuple(
                formatter.formatTrimmed(point.x(), decimalPlaces), formatter.formatTrimmed(point.z(), decimalPlaces));
    }

    void drawOn(RotationFigure figure, Viewport viewport, SolutionMethod method, Localizer localizer, double progress) {
        figure.drawCircle();
        int completedCount = (int) (count * progress);
        for (int iteration = 1; iteration <= completedCount; iteration++) {
            figure.builder.drawOverlayDot(
                    ColourRole.RESULT, viewport.toPixel(computeCorrectPoint(iteration)), 4.5, 0.55);
            figure.builder.drawCross(
                    ColourRole.MISTAKE,
                    viewport.toPixel(computeBuggyPoint(iteration)),
                    iteration == completedCount ? 9 : 3.5);
        }
        Vec2 correctPoint = computeCorrectPoint(count * progress);
        figure.builder.drawDot(ColourRole.RESULT, viewport.toPixel(correctPoint), 7.5);
        figure.addPointLabel(ColourRole.RESULT, localizer.getText("lesson.label.correctPoint"), correctPoint);
        figure.addPointLabel(
                ColourRole.MISTAKE,
                localizer.getText(method == SolutionMethod.ACOS ? "lesson.label.mistake" : "lesson.label.acosAlone"),
                computeBuggyPoint(completedCount));
    }
}
