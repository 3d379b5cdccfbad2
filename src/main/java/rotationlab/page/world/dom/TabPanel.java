package rotationlab.page.world.dom;

import rotationlab.display.DisplayListBuilder;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.view.ViewOverlay;

/** The content of one tab, and its handlers for taps and presenter keys. It is called only while its tab is active. */
public interface TabPanel {
    /** Renders the current state without changing it. */
    void renderPanel();

    /**
     * Handles Page Down ({@code direction} 1) or Page Up (−1), as a presentation remote sends them.
     *
     * @return whether the key was handled
     */
    default boolean navigateSteps(int direction) {
        return false;
    }

    default void drawViewOverlay(ViewOverlay overlay) {}

    default void drawMapOverlay(DisplayListBuilder builder, MapViewport viewport) {}

    /** Handles a click or tap on the 3D view, in the pixels of {@link WorldPage#getFrame}. */
    default void handleViewTap(double x, double y) {}

    /** Handles a click or tap on the map, in the pixels of {@link MapCanvas#getViewport}. */
    default void handleMapTap(Vec2 pixel) {}
}
