package rotationlab.page.code.view;

import java.util.List;
import rotationlab.text.Keyed;

/** The challenges of the whole-program stage, each with a sample solution. */
enum ExtensionExercise implements Keyed {
    ORBIT("orbit"),
    JUMP("jump"),
    PITCH("tilt");

    /** The position in walker.js at which a solution's code is inserted. */
    enum InsertionPoint implements Keyed {
        TOP("top"),
        MOVE("move"),
        SEE("see");

        private final String key;

        InsertionPoint(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }
    }

    record CodeInsertion(InsertionPoint insertionPoint, String code) {}

    private final String key;

    ExtensionExercise(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    List<CodeInsertion> getSolution() {
        return switch (this) {
            case ORBIT -> List.of(new CodeInsertion(InsertionPoint.MOVE, """
                    if (held.has("KeyO")) {
                      eye = walk(eye, 200);
                      eye.yaw += seconds;
                      eye = walk(eye, -200);
                    }"""));
            case JUMP ->
                List.of(
                        new CodeInsertion(InsertionPoint.TOP, "let rise = 0;"),
                        new CodeInsertion(InsertionPoint.MOVE, """
                    if (held.has("Space") && eye.y === scene.start.y) rise = 2 * scene.speed;
                    eye.y = Math.max(scene.start.y, eye.y + rise * seconds);
                    rise -= 4 * scene.speed * seconds;"""));
            case PITCH ->
                List.of(
                        new CodeInsertion(InsertionPoint.TOP, "let pitch = 0;"),
                        new CodeInsertion(InsertionPoint.MOVE, "pitch += (down(\"KeyQ\") - down(\"KeyE\")) * seconds;"),
                        new CodeInsertion(InsertionPoint.SEE, """
                                const side = turn({ x: p.z, y: p.x, z: p.y }, -pitch);
                                return { x: side.y, y: side.z, z: side.x };"""));
        };
    }
}
