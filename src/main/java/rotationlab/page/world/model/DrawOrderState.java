package rotationlab.page.world.model;

import org.jspecify.annotations.Nullable;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.Scene;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The state of the Draw order tab. Times are in milliseconds.
 *
 * @param drawnCount the polygon count at which drawing is paused, or from which playback started
 * @param playStartTime NaN unless Play was pressed
 * @param highlightsErrors whether wrong pixels are marked with stripes
 * @param queriedFace the index of the face whose visibility is reported
 */
public record DrawOrderState(
        @Nullable TutorialState tutorial,
        int drawnCount,
        double playStartTime,
        boolean highlightsErrors,
        int queriedFace) {
    private static final int ALL_POLYGONS = Integer.MAX_VALUE;
    static final DrawOrderState INITIAL = new DrawOrderState(null, ALL_POLYGONS, Double.NaN, true, 0);

    /** The playback time of one polygon, reduced if the frame would take longer than {@link #MAX_PLAYBACK_MS}. */
    private static final double POLYGON_DURATION_MS = 700;

    private static final double MAX_PLAYBACK_MS = 10_000;

    static DrawOrderState readUrl(UrlParameterReader parameters, Scene scene, @Nullable TutorialState tutorial) {
        return new DrawOrderState(
                tutorial,
                parameters.readInteger("painted", ALL_POLYGONS, 0, ALL_POLYGONS),
                Double.NaN,
                parameters.readKeyword("stripes", "1", "0", "1").equals("1"),
                parameters.readInteger("about", 1, 1, Math.max(1, scene.getFaceCount())) - 1);
    }

    void writeUrl(WorldState world, UrlParameterWriter parameters) {
        parameters.put("painted", isPlaying() ? ALL_POLYGONS : drawnCount, ALL_POLYGONS);
        TutorialState.writeUrl(tutorial, world, parameters);
        parameters.put("stripes", highlightsErrors ? 1 : 0, 1);
        parameters.put("about", getQueriedFace(world.loadedScene().getScene()) + 1, 1);
    }

    /** Returns how many of the frame's polygons are drawn at the time {@code now}. */
    public int getDrawnCountAt(int polygonCount, double now) {
        double polygonDuration = Math.min(POLYGON_DURATION_MS, MAX_PLAYBACK_MS / Math.max(1, polygonCount));
        return (int) Math.min(polygonCount, drawnCount + (isPlaying() ? (now - playStartTime) / polygonDuration : 0));
    }

    /** Whether Play was pressed. Playback may have reached the end since. */
    public boolean isPlaying() {
        return !Double.isNaN(playStartTime);
    }

    public DrawOrderState pauseAt(int count, int polygonCount) {
        return new DrawOrderState(
                tutorial,
                count >= polygonCount ? ALL_POLYGONS : Math.max(0, count),
                Double.NaN,
                highlightsErrors,
                queriedFace);
    }

    /** Pauses or resumes playback. A complete frame restarts from its first polygon. */
    public DrawOrderState togglePlayback(int polygonCount, double now) {
        int count = getDrawnCountAt(polygonCount, now);
        return isPlaying() && count < polygonCount
                ? pauseAt(count, polygonCount)
                : playFrom(count < polygonCount ? count : 0, now);
    }

    DrawOrderState playFrom(int count, double now) {
        return new DrawOrderState(tutorial, count, now, highlightsErrors, queriedFace);
    }

    public DrawOrderState withErrorHighlight(boolean visible) {
        return new DrawOrderState(tutorial, drawnCount, playStartTime, visible, queriedFace);
    }

    public DrawOrderState withQueriedFace(int faceIndex) {
        return new DrawOrderState(tutorial, drawnCount, playStartTime, highlightsErrors, faceIndex);
    }

    /** Returns the queried face's index, clamped because faces may have been deleted. */
    public int getQueriedFace(Scene scene) {
        return Math.max(0, Math.min(queriedFace, scene.getFaceCount() - 1));
    }

    /** Returns the tutorial's step number, starting at 1, or 0 if it is not running. */
    public int getTutorialStepNumber() {
        return tutorial == null ? 0 : tutorial.step().getNumber();
    }

    DrawOrderState withAllDrawn() {
        return pauseAt(ALL_POLYGONS, ALL_POLYGONS);
    }

    DrawOrderState withTutorial(@Nullable TutorialState newTutorial) {
        return new DrawOrderState(newTutorial, drawnCount, playStartTime, highlightsErrors, queriedFace);
    }
}
