package rotationlab.scene.history;

/**
 * The source of a scene.
 *
 * @param isPasted whether the scene existed in no file or URL, even before its first edit
 * @param urlHash the hash of the URL value that it was opened from, by which saved edits to that URL are found; 0 if
 *     none
 */
public record SceneOrigin(boolean isPasted, int urlHash) {
    public static final SceneOrigin OTHER = new SceneOrigin(false, 0);
    public static final SceneOrigin PASTED = new SceneOrigin(true, 0);

    public static SceneOrigin ofUrl(String encodedScene) {
        return new SceneOrigin(false, encodedScene.hashCode());
    }
}
