package rotationlab.page.lesson.model;

import static rotationlab.page.lesson.model.LessonState.INITIAL;
import static rotationlab.text.NumberParser.MAX_COORDINATE;

import org.jspecify.annotations.Nullable;
import rotationlab.display.AngleUnit;
import rotationlab.display.Axes;
import rotationlab.math.Angle;
import rotationlab.math.RigidTransform;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Reads and writes the lesson's state as URL parameters. Saved URLs depend on the names and default values. */
public final class LessonUrlCodec {
    private LessonUrlCodec() {}

    public static LessonState readState(UrlParameterReader parameters) {
        RotationProblem problem = readProblem(parameters);
        SolutionMethod method =
                parameters.readChoice("method", INITIAL.selectedMethod(), SolutionMethod.values(), SolutionMethod::key);
        int lastStepNumber = method.resolveForAngle(problem.angle()).getStepCount();
        ListingLanguage language = parameters.readChoice(
                "code", NotationOptions.DEFAULT.listingLanguage(), ListingLanguage.values(), ListingLanguage::key);
        return new LessonState(
                problem,
                method,
                parameters.hasValue("step", "last")
                        ? lastStepNumber
                        : Math.min(
                                lastStepNumber,
                                parameters.readInteger("step", 1, 1, SolutionMethod.ACOS.getStepCount())),
                new NotationOptions(
                        parameters.readChoice(
                                "unit", NotationOptions.DEFAULT.unit(), AngleUnit.values(), AngleUnit::key),
                        Axes.readFrom(parameters),
                        language,
                        parameters
                                .readKeyword("details", getDefaultDetails(language), "0", "1")
                                .equals("1")),
                new OverlayOptions(
                        parameters.readInteger("repeat", 0, 0, OverlayOptions.MAX_REPEAT_COUNT),
                        parameters.readInteger("trace", 0, 0, 100),
                        parameters.readFlag("remind"),
                        parameters.readFlag("program")),
                problem.guess() == null ? Interaction.PREDICTING : Interaction.REVEALED);
    }

    /** A URL that selects a programming language also shows its code. */
    private static String getDefaultDetails(ListingLanguage language) {
        return language == NotationOptions.DEFAULT.listingLanguage() ? "0" : "1";
    }

    private static RotationProblem readProblem(UrlParameterReader parameters) {
        RotationProblem pointProblem = RotationProblem.of(RotationUrlCodec.readRotation(parameters));
        Shape urlShape = RotationUrlCodec.readShape(parameters);
        Shape shape = urlShape == null ? pointProblem.shape() : urlShape;
        int vertexIndex = parameters.readInteger("vertex", 1, 1, shape.getVertexCount()) - 1;
        boolean hasGuess = parameters.hasKey("guessX") || parameters.hasKey("guessZ");
        return new RotationProblem(
                shape,
                vertexIndex,
                pointProblem.centre(),
                pointProblem.angle(),
                readPreviousTransform(parameters),
                hasGuess
                        ? RotationUrlCodec.readPoint(parameters, "guessX", "guessZ", shape.getVertex(vertexIndex))
                        : null);
    }

    /**
     * Reads {@code before=angle_x_z}. Rotations within the coordinate limit give a translation below 10 times that
     * limit.
     */
    private static @Nullable RigidTransform readPreviousTransform(UrlParameterReader parameters) {
        double[] components = parameters.readValue("before", new double[0], text -> {
            double[] values = RotationUrlCodec.parseNumberList(
                    text, parameters.getLocalizer().getNumberParser(), 10 * MAX_COORDINATE);
            if (values.length != 3) {
                throw new InvalidInputException(Message.of("lesson.expectedThreeNumbers"));
            }
            return values;
        });
        return components.length == 0
                ? null
                : new RigidTransform(new Angle(components[0]), new Vec2(components[1], components[2]));
    }

    public static void writeState(LessonState state, UrlParameterWriter parameters) {
        RotationProblem problem = state.problem();
        RotationUrlCodec.writeProblem(problem, parameters);
        parameters.put("vertex", problem.vertexIndex() + 1, 1);
        RigidTransform previousTransform = problem.previousTransform();
        if (previousTransform != null) {
            Vec2 translation = previousTransform.translation();
            parameters.putNumberList("before", previousTransform.angle().degrees(), translation.x(), translation.z());
        }
        parameters.put(
                "method", state.selectedMethod().key(), INITIAL.selectedMethod().key());
        parameters.put(
                "unit",
                state.notation().unit().key(),
                NotationOptions.DEFAULT.unit().key());
        state.notation().axes().writeTo(parameters);
        parameters.put("step", state.stepNumber(), 1);
        Vec2 guess = problem.guess();
        if (guess != null) {
            parameters.put("guessX", guess.x());
            parameters.put("guessZ", guess.z());
        }
        parameters.put("repeat", state.overlays().repeatCount(), 0);
        parameters.put("trace", state.overlays().tracingPercent(), 0);
        parameters.putFlag("remind", state.overlays().showsTrigReminder());
        parameters.put(
                "code",
                state.notation().listingLanguage().key(),
                NotationOptions.DEFAULT.listingLanguage().key());
        parameters.putFlag("program", state.overlays().showsListing());
        parameters.put(
                "details",
                state.notation().showsDetails() ? "1" : "0",
                getDefaultDetails(state.notation().listingLanguage()));
    }
}
