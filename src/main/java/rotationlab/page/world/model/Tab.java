package rotationlab.page.world.model;

/** The panels beside the view. A tab's button is {@code #tab-KEY}, and its panel {@code #panel-KEY}. */
public enum Tab {
    VERTEX_TRACE("corner"),
    DRAW_ORDER("order"),
    BUG_DEMO("mistake"),
    SETTINGS("settings"),
    SCENE("scene");

    private final String key;

    Tab(String key) {
        this.key = key;
    }

    public String key() {
        return key;
    }
}
