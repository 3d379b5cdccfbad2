package rotationlab.exercise.view;

import java.util.List;
import rotationlab.display.QuantitySymbol;
import rotationlab.exercise.grading.AnswerGrader;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.RequiredPrecision;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Message;

/**
 * Diagnoses an incorrect response that matches no known mistake. After a carried error, it is compared with the
 * follow-through answer.
 */
record WrongAnswerDiagnostics(AnswerGrader grader, TaskTextFormatter formatter) {
    /** An error of at most this many tolerances is reported as a near miss. */
    private static final double MAX_NEAR_MISS_ERROR = 10;

    Message diagnoseResponse(Response response) {
        Task task = grader.task();
        Question question = grader.question();
        boolean hasCarriedError = grader.hasCarriedError();
        Answer expected = hasCarriedError ? grader.computeExpectedAnswer() : TaskSolver.solveCorrectly(task, question);
        if (!task.isSolvedByCounting()
                && response.toAnswer(question).computeNormalisedError(expected) <= MAX_NEAR_MISS_ERROR) {
            return Message.of("practice.diagnostic.close")
                    .with("count", RequiredPrecision.of(task).decimals());
        }
        Message diagnosis = switch (question) {
            case ROTATION_ANGLE -> Message.of("practice.diagnostic.rotationAngle");
            case RADIUS -> Message.of("practice.diagnostic.radius");
            case START_ANGLE -> Message.of("practice.diagnostic.startAngle");
            case END_ANGLE -> Message.of("practice.diagnostic.endAngle");
            case TARGET_ANGLE -> Message.of("practice.diagnostic.targetAngle");
            case SWEPT_ANGLE -> Message.of("practice.diagnostic.angleDifference");
            case DESCRIBED_ANGLE -> Message.of("practice.diagnostic.angle");
            case CENTRE -> diagnoseCentre(response.toVector());
            case GRID_OFFSET -> Message.of("practice.diagnostic.count");
            case ROTATED_POINT, VIEW_POSITION, ROTATED_GRID_POINT, ROTATED_VERTEX ->
                hasCarriedError || (task.isSolvedByCounting() && !isOnCircle(response.toVector()))
                        ? compareCoordinates(response, expected)
                        : compareWithCircle(response.toVector());
            case CAMERA_OFFSET, PIXEL, ROTATED_GRID_OFFSET -> compareCoordinates(response, expected);
        };
        return diagnosis.with("actual", formatter.formatResponse(question, response));
    }

    private Message compareCoordinates(Response response, Answer expected) {
        Question question = grader.question();
        Vec2 error = response.toVector().minus(Response.of(expected).toVector());
        boolean firstCorrect = Math.abs(error.x()) <= Answer.LENGTH_TOLERANCE;
        boolean secondCorrect = Math.abs(error.z()) <= Answer.LENGTH_TOLERANCE;
        Message diagnosis = grader.hasCarriedError()
                ? Message.of(
                        firstCorrect || secondCorrect
                                ? "practice.diagnostic.oneFollows"
                                : "practice.diagnostic.neitherFollows")
                : Message.of(
                        firstCorrect || secondCorrect
                                ? "practice.diagnostic.oneCorrect"
                                : "practice.diagnostic.neitherCorrect");
        return diagnosis
                .with("right", firstCorrect ? question.getFirstSymbol() : question.getSecondSymbol())
                .with("wrong", firstCorrect ? question.getSecondSymbol() : question.getFirstSymbol());
    }

    private Vec2 toOffset(Vec2 position) {
        return grader.question() == Question.VIEW_POSITION
                ? position
                : position.minus(grader.task().rotation().centre());
    }

    /** With each coordinate within the tolerance, the radial error can be √2 times the tolerance. */
    private boolean isOnCircle(Vec2 position) {
        return Math.abs(toOffset(position).length() - grader.task().rotation().computeRadius())
                <= Answer.LENGTH_TOLERANCE * Math.sqrt(2);
    }

    private Message compareWithCircle(Vec2 position) {
        Rotation rotation = grader.task().rotation();
        Vec2 offset = toOffset(position);
        if (!isOnCircle(position)) {
            return Message.of("practice.diagnostic.offCircle")
                    .with("distance", formatter.formatNumber(offset.length(), 2))
                    .with("radius", formatter.formatNumber(rotation.computeRadius(), 2));
        }
        if (offset.getDistanceTo(rotation.computeOffset()) <= Answer.LENGTH_TOLERANCE) {
            return Message.of("practice.diagnostic.unmoved").with("angle", formatter.formatDegrees(rotation.angle()));
        }
        Angle angleError = Angle.ofRadians(
                        offset.getPolarAngle() - rotation.computeOffset().getPolarAngle())
                .plus(rotation.angle().negate());
        return Message.of("practice.diagnostic.wrongAngle")
                .with("actualAngle", formatter.formatDegrees(rotation.angle().plus(angleError.normalise())))
                .with("angle", formatter.formatDegrees(rotation.angle()));
    }

    private Message diagnoseCentre(Vec2 centre) {
        Task task = grader.task();
        int vertexIndex = findMaxDiscrepancyVertex(task, centre);
        double vertexDistance = task.shape().get(vertexIndex).getDistanceTo(centre);
        double imageDistance = task.computeImage().get(vertexIndex).getDistanceTo(centre);
        return Message.of(
                        Math.abs(vertexDistance - imageDistance) < 0.02
                                ? "practice.diagnostic.otherCentre"
                                : "practice.diagnostic.centre")
                .with("vertex", QuantitySymbol.formatVertexName(vertexIndex))
                .with("before", formatter.formatNumber(vertexDistance, 2))
                .with("after", formatter.formatNumber(imageDistance, 2));
    }

    /** The index of the vertex whose distance from {@code centre} differs most from that of its image. */
    static int findMaxDiscrepancyVertex(Task task, Vec2 centre) {
        List<Vec2> image = task.computeImage();
        int maxIndex = 0;
        double maxDiscrepancy = 0;
        for (int i = 0; i < image.size(); i++) {
            double discrepancy = Math.abs(
                    task.shape().get(i).getDistanceTo(centre) - image.get(i).getDistanceTo(centre));
            if (discrepancy > maxDiscrepancy) {
                maxDiscrepancy = discrepancy;
                maxIndex = i;
            }
        }
        return maxIndex;
    }
}
