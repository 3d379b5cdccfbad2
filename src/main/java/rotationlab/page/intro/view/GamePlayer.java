package rotationlab.page.intro.view;

import rotationlab.math.Angle;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;

/**
 * The player of the game, which starts at the origin and faces +x.
 *
 * @param heading anticlockwise from +x
 */
public record GamePlayer(Vec2 position, Angle heading) {
    /** The player at {@code progress}, from 0 to 1, through {@code move}: it rotates by x degrees, then advances by z. */
    public static GamePlayer of(Vec2 move, double progress) {
        Angle heading = new Angle(move.x() * Math.min(1, 2 * progress));
        return new GamePlayer(Vec2.fromPolar(move.z() * Math.max(0, 2 * progress - 1), heading.toRadians()), heading);
    }

    /** The vertices of an arrowhead in the xz plane: its tip, left wing, notch and right wing. */
    Vec2[] getOutline() {
        return new Vec2[] {toWorld(0.55, 0), toWorld(-0.35, 0.35), toWorld(-0.15, 0), toWorld(-0.35, -0.35)};
    }

    Vec2 toWorld(double forward, double left) {
        return position.plus(RotationMatrix.of(heading).apply(new Vec2(forward, left)));
    }
}
