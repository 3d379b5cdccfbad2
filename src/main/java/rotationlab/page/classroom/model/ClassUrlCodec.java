package rotationlab.page.classroom.model;

import java.util.List;
import rotationlab.display.Axes;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.math.Rotation;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Reads and writes the class page's URL, which holds the assignment but no student names. */
public final class ClassUrlCodec {
    /** The URL parameter that holds the save data when browser storage fails. */
    public static final String UNSAVED_DATA_KEY = "kept";

    /** The URL parameter of the default draft's seed. Any other parameter would denote a selected assignment. */
    public static final String DRAFT_SEED_KEY = "new";

    private ClassUrlCodec() {}

    /**
     * Reads the state. With the flag {@code add}, appends the lesson's rotation to the previous assignment.
     *
     * @param previousParameters those of the most recent URL that this page had in this tab
     * @param randomFraction from 0 (inclusive) to 1 (exclusive); determines the seed of a new assignment
     */
    public static ClassState readState(
            UrlParameterReader parameters, UrlParameterReader previousParameters, double randomFraction) {
        if (parameters.hasKey(UNSAVED_DATA_KEY)) {
            ClassState defaultState = ClassState.of(Assignment.DEFAULT).withFreshSeed(randomFraction);
            return parameters.readValue(UNSAVED_DATA_KEY, defaultState, saveData -> {
                List<SubmissionLog> logs = SubmissionLogCodec.parseLogs(saveData, parameters.getLocalizer());
                return ClassState.of(logs.get(0).assignment()).withLogs(SubmissionLog.mergeAll(logs));
            });
        }
        if (parameters.readFlag("add")) {
            Assignment previous = readAssignment(previousParameters);
            ClassState state = ClassState.of(
                    previous.equals(Assignment.DEFAULT) && !previousParameters.hasKey(AssignmentUrlCodec.KEY)
                            ? previous.withSections(List.of()).withAxes(Axes.readFrom(parameters))
                            : previous);
            return parameters.readValue(
                    "add",
                    state,
                    flag -> state.addSection(readLessonSection(parameters)).withFreshSeed(randomFraction));
        }
        Assignment assignment = readAssignment(parameters);
        ClassState state = ClassState.of(assignment)
                .withPrintMode(
                        parameters.readChoice("sheet", PrintMode.NONE, PrintMode.values(), PrintMode::key),
                        parameters.readInteger("variants", 1, 1, PrintMode.MAX_VARIANTS));
        int draftSeed = parameters.readInteger(DRAFT_SEED_KEY, Assignment.DEFAULT.seed(), 0, Assignment.MAX_SEED);
        if (draftSeed != Assignment.DEFAULT.seed()) {
            return state.withAssignment(assignment.withSeed(draftSeed));
        }
        // A link to worksheets retains the default seed, so that its answer key matches the sheets already printed.
        boolean specifiesSeed = parameters.hasKey(AssignmentUrlCodec.KEY)
                || parameters.hasKey("seed")
                || state.printMode() != PrintMode.NONE;
        return specifiesSeed && !parameters.hasKey(DRAFT_SEED_KEY) ? state : state.withFreshSeed(randomFraction);
    }

    public static void writeState(ClassState state, UrlParameterWriter parameters, DecimalConverter decimals) {
        if (state.isDefaultDraft() && state.assignment().seed() != Assignment.DEFAULT.seed()) {
            parameters.put(DRAFT_SEED_KEY, state.assignment().seed(), Assignment.DEFAULT.seed());
        } else {
            writeShareLink(state, parameters, decimals);
        }
        parameters.put("sheet", state.printMode().key(), PrintMode.NONE.key());
        parameters.put("variants", state.variantCount(), 1);
    }

    public static void writeShareLink(ClassState state, UrlParameterWriter parameters, DecimalConverter decimals) {
        parameters.put(AssignmentUrlCodec.KEY, AssignmentSerializer.encodeToken(state.assignment(), decimals));
    }

    private static Assignment readAssignment(UrlParameterReader parameters) {
        return parameters.hasKey(AssignmentUrlCodec.KEY)
                ? parameters.readValue(
                        AssignmentUrlCodec.KEY,
                        Assignment.DEFAULT.withSections(List.of()),
                        token -> AssignmentSerializer.decodeToken(token, parameters.getLocalizer()))
                : AssignmentUrlCodec.readAssignment(parameters);
    }

    private static AssignmentSection readLessonSection(UrlParameterReader parameters) throws InvalidInputException {
        Rotation rotation = RotationUrlCodec.readRotation(parameters);
        return CustomQuestionType.IMAGE.createSection(
                AssignmentUrlCodec.readPoints(parameters, rotation),
                rotation.centre(),
                rotation.angle(),
                parameters.getLocalizer().getNumberFormatter());
    }
}
