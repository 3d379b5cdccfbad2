package rotationlab.page.world.model.camera;

import rotationlab.text.Keyed;

/** How the view is drawn. */
public enum RenderStyle implements Keyed {
    FILLED("filled"),
    WIREFRAME("wireframe"),
    /** The classic Phone program: 240 by 320 pixels, its own default settings, and movement in discrete steps. */
    PHONE("phone");

    private final String key;

    RenderStyle(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
