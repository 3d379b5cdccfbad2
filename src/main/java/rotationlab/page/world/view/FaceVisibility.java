package rotationlab.page.world.view;

import rotationlab.text.Keyed;

/** Whether a face was drawn in a frame, or why it was culled. */
public enum FaceVisibility implements Keyed {
    DRAWN("drawn"),
    OCCLUDED("occluded"),
    /** Edge-on, or too small to cover any sample. */
    TOO_THIN("tooThin"),
    OUTSIDE_VIEWPORT("outsideViewport"),
    BEYOND_FAR_PLANE("beyondFarPlane"),
    BEHIND_NEAR_PLANE("behindNearPlane");

    private final String key;

    FaceVisibility(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
