package rotationlab.page.world.model.edit;

import java.util.List;
import rotationlab.math.Vec2;

/**
 * A straight wall together with its doorways, which a drag moves as one.
 *
 * @param attachedPositions the wall ends between {@code from} and {@code to}: door jambs, joints and partitions
 * @param epsilon the tolerance for comparing positions, in world units
 */
public record WallRun(Vec2 from, Vec2 to, List<Vec2> attachedPositions, double epsilon) {
    /** Returns the point nearest to the attached {@code position} on the run, once its ends have moved. */
    Vec2 reattachPosition(Vec2 position, Vec2 newFrom, Vec2 newTo) {
        Vec2 nearest = position.findNearestPointOnSegment(newFrom, newTo);
        return nearest.getDistanceTo(position) <= epsilon ? position : MapHitTester.snapToStep(nearest, epsilon);
    }
}
