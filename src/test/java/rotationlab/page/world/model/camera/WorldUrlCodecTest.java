package rotationlab.page.world.model.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.view.ViewAltText;
import rotationlab.scene.Face;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

class WorldUrlCodecTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "scene=box",
                "scene=box&look=filled&turn=10",
                "scene=maze&faces=400&seed=7&x=12.5&y=60&z=-3&yaw=-35&look=phone&walls=open&map=world",
                "y=90&yaw=5&pitch=-90",
                "look=phone&right=0.18",
                "light=0.5",
                "zoomX=0.5",
                "zoomX=0.7&zoomY=0.6&centreX=0.4&centreY=0.3&left=0.1&right=0.8&height=0.5&near=5&light=300"
                        + "&quality=8&order=centre&stride=7&turn=15&pivotX=-10&pivotZ=100"
            })
    void writesTheFragmentThatWasRead(String fragment) {
        UrlParameterWriter parameters = new UrlParameterWriter(TestLocalizers.DECIMALS);
        WorldUrlCodec.writeState(WorldStates.fromFragment(fragment), parameters);
        assertEquals(fragment, TestLocalizers.toFragment(parameters));
    }

    @ParameterizedTest
    @CsvSource({
        "scene=castle, scene",
        "scene=maze&faces=100001, faces",
        "zoomX=0, zoomX",
        "quality=2.5, quality",
        "near=0, near",
        "order=best, order",
        "left=0.8&right=0.3, left",
        "near=700&light=600, near",
        "left=1, left",
        "pitch=91, pitch",
        "x=abc, x"
    })
    void reportsInvalidParameterAndAppliesTheOthers(String fragment, String key) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(fragment + "&stride=7");
        WorldState state = WorldStates.readState(parameters);
        assertEquals(1, parameters.getErrors().size());
        assertTrue(
                parameters.getErrors().get(0).formatWith(TestLocalizers.ENGLISH).contains("“" + key + "”"));
        assertEquals(7, state.getEffectiveSettings().get(RenderSetting.STEP_LENGTH));
    }

    @Property(tries = 300, seed = "1")
    void randomParametersGiveARenderableState(@ForAll long seed) {
        Random random = new Random(seed);
        String[] values = {"0", "1", "-1", "0.01", "0.5", "1e-9", "1e10", "1e11", "20", "1e400", "", "π", "0,5"};
        StringBuilder fragment = new StringBuilder(random.nextBoolean() ? "look=phone" : "look=wireframe");
        for (int i = 0; i < 6; i++) {
            String key = i < 4
                    ? List.of(RenderSetting.values()).get(random.nextInt(15)).key()
                    : List.of("x", "y", "z", "yaw").get(random.nextInt(4));
            fragment.append("&" + key + "=" + values[random.nextInt(values.length)]);
        }
        WorldState state = WorldStates.readState(TestLocalizers.parseFragment(fragment.toString()));
        RenderSettings settings = state.getEffectiveSettings();
        assertTrue(settings.get(RenderSetting.NEAR_DISTANCE) < settings.get(RenderSetting.FAR_DISTANCE));
        assertTrue(settings.get(RenderSetting.LEFT) < settings.get(RenderSetting.RIGHT));
        String altText = ViewAltText.describeView(
                state, WorldStates.createRenderJob(state).drawFrame(), TestLocalizers.ENGLISH);
        assertTrue(!altText.contains("NaN") && altText.contains("of 7 faces"), altText);
    }

    @Test
    void settingsAcceptExpressionsAndAliases() {
        RenderSettings settings = WorldStates.fromFragment("turn=π/16&order=0&quality=smooth&left=50/240")
                .getEffectiveSettings();
        assertEquals(11.25, settings.get(RenderSetting.YAW_STEP));
        assertEquals(VisibilityMode.NONE, settings.getVisibilityMode());
        assertEquals(255, settings.get(RenderSetting.FOG_LEVELS));
        assertEquals(50.0 / 240, settings.get(RenderSetting.LEFT));
    }

    @Test
    void boxSceneUsesTheClassicDefaults() {
        WorldState box = WorldStates.fromFragment("scene=box");
        assertEquals(RenderStyle.WIREFRAME, box.renderStyle());
        assertEquals(20, box.getEffectiveSettings().get(RenderSetting.STEP_LENGTH));
        assertEquals(Math.PI / 16, Math.toRadians(box.getEffectiveSettings().get(RenderSetting.YAW_STEP)), 1e-15);
    }

    @Test
    void missingSceneParameterGivesNoBuiltInScene() {
        LoadedScene customScene = WorldStates.fromFaces(List.of(Face.createWall("", 0, 0, 0, 1, 1, 1)))
                .loadedScene();
        assertNull(WorldUrlCodec.readBuiltInScene(TestLocalizers.parseFragment("light=500"), customScene));
    }

    @Test
    void altTextNamesTheFaceStraightAhead() {
        WorldState state = WorldStates.fromFragment("");
        String altText = ViewAltText.describeView(
                state, WorldStates.createRenderJob(state).drawFrame(), TestLocalizers.ENGLISH);
        // The camera is at z = −100 and the back wall at z = 260. The pillar's far side is occluded.
        assertTrue(
                altText.contains("6 of 7 faces") && altText.contains("Straight ahead: back wall, at depth 360"),
                altText);
    }
}
