package rotationlab.page.world.model.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.engine.RandomScenes;
import rotationlab.engine.camera.Camera;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.view.ViewAltText;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.text.TestLocalizers;

class OrbitControlsTest {
    @Property(tries = 200, seed = "1")
    void toWorldInvertsTheViewTransform(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        CameraPose pose = random.generateLevelPose().withPitch(new Angle(random.generateDouble(-100, 100)));
        Vec3 point = new Vec3(
                random.generateDouble(-99, 99), random.generateDouble(-99, 99), random.generateDouble(-99, 99));
        assertEquals(
                0,
                OrbitControls.toWorld(pose, new Camera(pose).transformToView(point))
                        .minus(point)
                        .length(),
                1e-9);
    }

    @Test
    void dragPitchesBySubtendedAngleOutsideTheDeadZone() {
        // In a view 800 pixels wide, 400 pixels from the centre subtend 45°. The first 20 pixels are the dead zone.
        assertEquals(
                45,
                applyDrag(WorldStates.fromFragment(""), 0, 420).pose().pitch().degrees());
        assertEquals(
                CameraPose.of(0, 50, -100, 45),
                applyDrag(WorldStates.fromFragment(""), 400, 15).pose());
        assertEquals(
                90,
                applyDrag(WorldStates.fromFragment("pitch=80"), 0, 400)
                        .pose()
                        .pitch()
                        .degrees());
    }

    @Test
    void verticalDragWalksWhenPitchIsLocked() {
        for (String fragment : List.of("look=phone", "scene=box")) {
            WorldState start = WorldStates.fromFragment(fragment);
            assertEquals(
                    start.pose(),
                    WorldStates.fromFragment(fragment + "&pitch=30").pose());
            assertEquals(start, WalkControls.applyVerticalSteps(start, 1, 1));
            assertEquals(
                    new Vec3(0, 0, 40),
                    applyDrag(start, 0, 70).pose().position().minus(start.pose().position()));
        }
    }

    @Test
    void dragOrbitsAroundTheModelCentre() {
        WorldState start = createModelState();
        WorldState after = applyDrag(start, -225, 100);
        assertEquals(
                start.pose().yaw().plus(new Angle(90)).normalise().degrees(),
                after.pose().yaw().degrees(),
                1e-9);
        assertEquals(-60, after.pose().pitch().degrees(), 1e-9);
        for (CameraPose pose : List.of(after.pose(), OrbitControls.resetPitch(after.loadedScene(), after.pose()))) {
            Vec3 centreInView = new Camera(pose)
                    .transformToView(start.loadedScene().sceneDefaults().getOrbitCentre());
            assertEquals(
                    0,
                    centreInView
                            .minus(new Vec3(
                                    0, 0, start.loadedScene().sceneDefaults().orbitRadius()))
                            .length(),
                    1e-6);
        }
    }

    @Test
    void zoomStaysOutsideTheModelAndWithinTheFarDistance() {
        LoadedScene loadedScene = createModelState().loadedScene();
        CameraPose start = loadedScene.sceneDefaults().startPose();
        assertEquals(
                loadedScene.sceneDefaults().orbitRadius() / 1.25,
                OrbitControls.zoomTowardsModel(loadedScene, start, 1.25)
                        .position()
                        .minus(loadedScene.sceneDefaults().getOrbitCentre())
                        .length(),
                1e-6);
        assertEquals(start, OrbitControls.zoomTowardsModel(loadedScene, start, 1000));
        assertEquals(start, OrbitControls.zoomTowardsModel(loadedScene, start, 0.001));
    }

    @Test
    void largeModelIsVisibleInPhoneStyle() {
        WorldState phone = createModelState().withRenderStyle(RenderStyle.PHONE);
        assertTrue(phone.pose().isLevel() && phone.isAtStart());
        assertEquals(
                2,
                WorldStates.createRenderJob(phone)
                        .drawFrame()
                        .findVisibleFaces()
                        .size());
    }

    @Test
    void walkingIgnoresPitchAndGroundLimitsDescent() {
        assertEquals(
                new Vec3(0, 50, -80),
                WalkControls.applySteps(WorldStates.fromFragment("pitch=60"), 1, 0)
                        .pose()
                        .position());
        assertEquals(
                10,
                WalkControls.applyVerticalSteps(WorldStates.fromFragment(""), -9, 0)
                        .pose()
                        .position()
                        .y());
        assertEquals(
                -130,
                WalkControls.applyVerticalSteps(WorldStates.fromFragment("walls=open"), -9, 0)
                        .pose()
                        .position()
                        .y());
    }

    @Test
    void altTextAccountsForPitch() {
        WorldState state = WorldStates.fromFragment("scene=floor&z=0&pitch=-90");
        String altText = ViewAltText.describeView(
                state, WorldStates.createRenderJob(state).drawFrame(), TestLocalizers.ENGLISH);
        assertTrue(altText.contains("pitch −90°") && altText.contains("Straight ahead: floor, at depth 70"), altText);
    }

    private static WorldState createModelState() {
        Scene scene = Scene.of(List.of(
                Face.createWall("", 0xffffff, 0, 0, 4000, 0, 3000),
                Face.createWall("", 0xff0000, 4000, 0, 4000, 4000, 3000)));
        return WorldState.createInitial(LoadedScene.createCustom(scene, SceneDefaults.fitOrbitView(scene)));
    }

    private static WorldState applyDrag(WorldState state, double dx, double dy) {
        ViewDragState drag = ViewDragState.beginDrag(state, new Vec2(400, 300));
        return drag.withPointerAt(
                        new Vec2(400 + dx, 300 + dy),
                        state,
                        state.createViewParameters(800, 600).projection())
                .applyChangeSince(drag, state);
    }
}
