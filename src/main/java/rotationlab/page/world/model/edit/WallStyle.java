package rotationlab.page.world.model.edit;

import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.scene.Face;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.SceneLimits;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/**
 * The active tool and the options for new walls.
 *
 * @param colour as 0xRRGGBB
 * @param customHeight 0 until the user enters a height
 */
public record WallStyle(Tool tool, int colour, double customHeight, boolean snapsToGrid) {
    public static final WallStyle DEFAULT = new WallStyle(Tool.MOVE, 0xf0a04b, 0, true);

    public static double parseHeight(NumberParser parser, String input) throws InvalidInputException {
        double height = parser.parseNumber(input, SceneLimits.MAX_COORDINATE);
        if (height <= 0) {
            throw new InvalidInputException(Message.of("edit.heightNotPositive"));
        }
        return height;
    }

    /**
     * Returns the height of new walls. The default is 100 near distances, which follows the scene's scale in any unit.
     */
    public double getHeight(SceneDefaults sceneDefaults) {
        return customHeight > 0
                ? customHeight
                : Numerics.snapToStep(100 * sceneDefaults.nearDistance(), sceneDefaults.nearDistance());
    }

    Face createWall(Vec2 from, Vec2 to, SceneDefaults sceneDefaults) {
        return FaceOperations.createWall(colour, from, to, sceneDefaults.groundY(), getHeight(sceneDefaults));
    }

    public WallStyle withTool(Tool newTool) {
        return new WallStyle(newTool, colour, customHeight, snapsToGrid);
    }

    public WallStyle withColour(int newColour) {
        return new WallStyle(tool, newColour, customHeight, snapsToGrid);
    }

    public WallStyle withHeight(double newHeight) {
        return new WallStyle(tool, colour, newHeight, snapsToGrid);
    }

    public WallStyle withSnapping(boolean enabled) {
        return new WallStyle(tool, colour, customHeight, enabled);
    }
}
