package rotationlab.engine.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.engine.TestRendering.DEFAULTS;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.engine.RandomScenes;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;

class CameraTest {
    @Test
    void appliesYawAndThenPitch() {
        CameraPose pose = CameraPose.of(0, 50, -100, 10).withPitch(new Angle(20));
        VertexTrace trace = VertexTrace.of(new Vec3(-17, 94, 52), ViewParameters.of(pose, DEFAULTS, 1280, 720));
        assertEquals(0, trace.afterYaw().minus(new Vec3(9.65, 44, 152.64)).length(), 0.01);
        // 44 cos 20° − 152.64 sin 20°, and 152.64 cos 20° + 44 sin 20°.
        assertEquals(
                0, trace.viewPosition().minus(new Vec3(9.65, -10.86, 158.49)).length(), 0.01);
    }

    @Property(tries = 200, seed = "1")
    void mapsViewDirectionToPositiveZ(@ForAll long seed) {
        CameraPose pose = new RandomScenes(seed).generatePitchedPose();
        Vec3 viewPosition = new Camera(pose)
                .transformToView(pose.position().plus(pose.getViewDirection().times(7)));
        assertEquals(0, viewPosition.minus(new Vec3(0, 0, 7)).length(), 1e-9);
    }

    @Test
    void clampsPitchAndPreservesItWhenMoving() {
        CameraPose pose = CameraPose.of(0, 0, 0, 0).withPitch(new Angle(100));
        assertEquals(new Vec3(0, 1, 0), pose.getViewDirection());
        assertEquals(
                90,
                pose.rotateAbout(new Angle(30), new Vec2(0, 5))
                        .withHorizontalPosition(new Vec2(1, 2))
                        .pitch()
                        .degrees());
    }
}
