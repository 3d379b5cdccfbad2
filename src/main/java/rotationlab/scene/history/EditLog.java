package rotationlab.scene.history;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.scene.Bounds;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneLimits;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * The immutable undo and redo history of one scene.
 *
 * @param base the document before any edit
 * @param appliedCount how many of {@code steps} are applied; the rest are undone
 * @param document the result of applying those steps to {@code base}
 */
public record EditLog(SceneDocument base, List<UndoStep> steps, int appliedCount, SceneDocument document) {
    /** An edit with the unique id under which it is stored. */
    public record UndoStep(String id, Edit edit) {}

    public static EditLog of(SceneDocument base) {
        return new EditLog(base, List.of(), 0, base);
    }

    static EditLog replaySteps(SceneDocument base, List<UndoStep> steps, int appliedCount) {
        if (appliedCount == 0) {
            return new EditLog(base, steps, 0, base);
        }
        FaceRangeTable table = new FaceRangeTable(base.scene());
        for (UndoStep step : steps.subList(0, appliedCount)) {
            table.applyEdit(step.edit);
        }
        return new EditLog(
                base,
                steps,
                appliedCount,
                new SceneDocument(table.build(), getDefaultsAfter(base, steps, appliedCount)));
    }

    /**
     * Applies {@code edit} as a new step, and discards the undone steps.
     *
     * @throws InvalidInputException if the result exceeds {@link SceneLimits}, and so could not be opened again
     */
    public EditLog withEdit(String id, Edit edit) throws InvalidInputException {
        Scene scene = applyToScene(edit);
        SceneLimits.checkFaceCount(scene.getFaceCount());
        Bounds bounds = scene.getBounds();
        if (Math.max(computeMaxNorm(bounds.min()), computeMaxNorm(bounds.max())) > SceneLimits.MAX_COORDINATE) {
            throw new InvalidInputException(Message.of("number.tooLarge").with("limit", SceneLimits.MAX_COORDINATE));
        }
        SceneDefaults defaults =
                edit.rotatesAboutX() ? SceneDefaults.fitOrbitView(scene) : extendFarDistance(edit.defaults(), bounds);
        List<UndoStep> newSteps = new ArrayList<>(steps.subList(0, appliedCount));
        newSteps.add(new UndoStep(id, edit.withDefaults(defaults)));
        return new EditLog(base, newSteps, appliedCount + 1, new SceneDocument(scene, defaults));
    }

    public EditLog redoAll() {
        return appliedCount == steps.size() ? this : replaySteps(base, steps, steps.size());
    }

    public EditLog undoStep() {
        return steps.get(appliedCount - 1).edit.isFaceEdit()
                ? replaySteps(base, steps, appliedCount - 1)
                : new EditLog(
                        base,
                        steps,
                        appliedCount - 1,
                        new SceneDocument(document.scene(), getDefaultsAfter(base, steps, appliedCount - 1)));
    }

    public EditLog redoStep() {
        Edit edit = steps.get(appliedCount).edit;
        return new EditLog(base, steps, appliedCount + 1, new SceneDocument(applyToScene(edit), edit.defaults()));
    }

    /** Returns how many applied steps rotate the scene about the x axis. */
    public int countRotations() {
        int rotationCount = 0;
        for (UndoStep step : steps.subList(0, appliedCount)) {
            rotationCount += step.edit.rotatesAboutX() ? 1 : 0;
        }
        return rotationCount;
    }

    private Scene applyToScene(Edit edit) {
        if (!edit.isFaceEdit()) {
            return document.scene();
        }
        FaceRangeTable table = new FaceRangeTable(document.scene());
        table.applyEdit(edit);
        return table.build();
    }

    private static SceneDefaults getDefaultsAfter(SceneDocument base, List<UndoStep> steps, int appliedCount) {
        return appliedCount == 0
                ? base.defaults()
                : steps.get(appliedCount - 1).edit.defaults();
    }

    /** Increases the far distance if the edit makes the scene, with its new {@code bounds}, too large for it. */
    private SceneDefaults extendFarDistance(SceneDefaults defaults, Bounds bounds) {
        double diagonal = bounds.getSize().length();
        double previousDiagonal = document.scene().getBounds().getSize().length();
        // If the scene already exceeded its far distance, as a maze does, the fog is intentional.
        boolean exceedsFarDistance = 1.5 * diagonal > defaults.farDistance()
                && diagonal > previousDiagonal
                && previousDiagonal <= defaults.farDistance();
        return exceedsFarDistance ? defaults.withFarDistance(Numerics.roundUpToNiceNumber(1.5 * diagonal)) : defaults;
    }

    private static double computeMaxNorm(Vec3 point) {
        return Math.max(Math.abs(point.x()), Math.max(Math.abs(point.y()), Math.abs(point.z())));
    }
}
