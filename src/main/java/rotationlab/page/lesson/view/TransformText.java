package rotationlab.page.lesson.view;

import rotationlab.math.Numerics;
import rotationlab.math.RigidTransform;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** Describes a composition of rotations as the single rotation or translation that it equals. */
record TransformText(RotationProblem problem, Localizer localizer) {
    Message describeTransform(RigidTransform transform) {
        double boundingRadius = problem.shape().computeBoundingRadius(problem.centre());
        if (transform.isTranslation()) {
            return transform.translation().length()
                            < WorkedSolution.EPSILON
                                    * (1 + boundingRadius + problem.centre().length())
                    ? Message.of("lesson.composition.identity")
                    : Message.of("lesson.composition.translation")
                            .with("by", formatApproximatePoint(transform.translation(), boundingRadius));
        }
        WorkedSolution equivalentSolution =
                new WorkedSolution(problem.toRotation().withAngle(transform.angle()), localizer.getNumberFormatter());
        return Message.of("lesson.composition.rotation")
                .with("rotation", RotationFigure.describeAngle(equivalentSolution, localizer))
                .with("centre", formatApproximatePoint(transform.computeFixedPoint(), boundingRadius));
    }

    private String formatApproximatePoint(Vec2 point, double boundingRadius) {
        NumberFormatter formatter = localizer.getNumberFormatter();
        double magnitude = 50 * (boundingRadius + problem.centre().length());
        double x = Numerics.removeRoundOff(point.x(), magnitude);
        double z = Numerics.removeRoundOff(point.z(), magnitude);
        int decimalPlaces = WorkedSolution.computeAnswerDecimalPlaces(problem.toRotation());
        return (formatter.isExact(x, decimalPlaces) && formatter.isExact(z, decimalPlaces) ? "" : "≈\u00a0")
                + formatter.formatPoint(x, z, decimalPlaces);
    }
}
