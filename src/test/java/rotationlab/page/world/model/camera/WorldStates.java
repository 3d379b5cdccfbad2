package rotationlab.page.world.model.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Objects;
import rotationlab.engine.TestRendering;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;

/** Creates states and render jobs for tests. */
public final class WorldStates {
    private WorldStates() {}

    /** Parses a URL fragment, and asserts that it has no errors. */
    public static WorldState fromFragment(String fragment) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(fragment);
        WorldState state = readState(parameters);
        assertEquals(List.of(), parameters.getErrors());
        return state;
    }

    public static WorldState readState(UrlParameterReader parameters) {
        LoadedScene defaultScene = LoadedScene.of(BuiltInScene.SEVEN);
        return WorldUrlCodec.readState(
                parameters,
                Objects.requireNonNullElse(WorldUrlCodec.readBuiltInScene(parameters, defaultScene), defaultScene));
    }

    /** Returns a state with the camera at the origin of a custom scene that has no visible ground. */
    public static WorldState fromFaces(List<Face> faces) {
        return WorldState.createInitial(LoadedScene.createCustom(Scene.of(faces), TestRendering.NO_GROUND));
    }

    public static RenderJob createRenderJob(WorldState state) {
        return new RenderJob(state, new SpanRasterizer(320, 240), 1.5, false);
    }
}
