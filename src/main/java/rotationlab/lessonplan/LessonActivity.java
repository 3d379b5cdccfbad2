package rotationlab.lessonplan;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rotationlab.text.Keyed;

/**
 * A timed activity of a lesson plan, with the URL of its initial state. A presentation clicker visits a plan's
 * activities in declaration order.
 */
public enum LessonActivity implements Keyed {
    TRACE("trace", 6, SharedUrls.TRIANGLE, ""),
    COUNT("count", 8, SharedUrls.TRIANGLE + "&step=2", "step=6"),
    COMPOSITION("again", 5, SharedUrls.TRIANGLE_IMAGE, "step=6"),
    SQUARES("squares", 7, "practice.html#level=6&seed=31&count=2&axes=xy", "task=result"),
    SHAPE("shape", 6, "practice.html#level=7&seed=32&count=1&axes=xy", "task=result"),
    DESCRIBE("describe", 8, "practice.html#level=8&seed=33&count=1&axes=xy", "task=result"),
    GRID_EXIT("gridExit", 5, "practice.html#level=6&seed=34&count=1&ask=answer&axes=xy", "task=result"),

    SPIN("spin", 5, "intro.html", "step=3"),
    QUARTER_TURNS("quarterTurns", 8, "intro.html#step=4", "step=7"),
    DISTANCE("distance", 6, "intro.html#step=8", "step=9"),
    UNIT_CIRCLE("unitCircle", 12, "intro.html#step=10", "step=14"),
    RADIANS("radians", 5, "intro.html#step=15", "step=16"),
    GAME("game", 9, "intro.html#step=17", "step=20"),

    ROOM_TOUR("walk", 4, "world.html#map=world", ""),
    GUESS("guess", 5, "index.html", ""),
    WORK("work", 9, "index.html#step=2", "step=8"),
    PAIRS("pairs", 9, "practice.html#level=2&seed=11&count=2", "task=result"),
    BELOW("below", 6, "index.html#z=-90&step=4", ""),
    VERTEX("corner", 7, "world.html#yaw=30&face=2&corner=3", "step=8"),
    EXIT("exit", 5, "practice.html#x=-20&z=-60&x0=10&z0=-20&angle=35&ask=answer", "task=result"),

    RECALL("recall", 4, "index.html#x=40&z=30&x0=0&z0=0&angle=90&method=squares", "step=6"),
    MATRIX("matrix", 9, "index.html#method=matrix&step=2", "step=8"),
    INVERSE_YAW("against", 5, "world.html#map=world&face=2&corner=3&step=3", ""),
    PERSPECTIVE_DIVIDE("divide", 8, "world.html#z=-120&face=2&corner=2&step=5", ""),
    DRAW_ORDER("order", 7, "world.html#panel=order&order=none", "order=depth"),
    PIPELINE_BUG("broken", 5, "world.html#z=160&mistake=acos-mirror", ""),
    PIXEL("pixel", 7, "practice.html#level=5&count=1&seed=21", "task=result"),

    PROJECT("project", 8, "code.html#stage=project", ""),
    CAMERA_OFFSET("fromEye", 4, "code.html#stage=fromEye", ""),
    ROTATE("turn", 9, "code.html#stage=turn", ""),
    MOVEMENT("stride", 5, "code.html#stage=walk", ""),
    CLIPPING("cut", 8, "code.html#stage=cut", ""),
    DEPTH("depth", 6, "code.html#stage=depth", "stage=light"),
    EXPORT_PROGRAM("home", 5, "code.html#stage=program", "");

    /** A holder class, because the arguments of enum constants cannot refer to the enum's own static fields. */
    private static final class SharedUrls {
        static final String TRIANGLE = "index.html#shape=3_2_6_2_3_4&x0=1&z0=1&angle=-90&axes=xy&method=squares";

        /** The same rotation, applied to the image of {@link #TRIANGLE}. */
        static final String TRIANGLE_IMAGE =
                "index.html#shape=2_-1_2_-4_4_-1&x0=1&z0=1&angle=-90&before=-90_0_2&axes=xy&method=squares";
    }

    private final String key;
    private final int durationMinutes;
    private final String baseUrl;

    /** The URL parameter, as {@code key=value}, at the activity's last step, or "" if it has a single step. */
    private final String endParameter;

    /** The URL with "&" before and after every parameter, for lookup by substring. */
    private final String delimitedParameters;

    LessonActivity(String key, int durationMinutes, String baseUrl, String endParameter) {
        this.key = key;
        this.durationMinutes = durationMinutes;
        this.baseUrl = baseUrl;
        this.endParameter = endParameter;
        delimitedParameters = getUrl().replace('#', '&') + "&";
    }

    @Override
    public String key() {
        return key;
    }

    public int getDurationMinutes() {
        return durationMinutes;
    }

    /** Returns the URL, including the activity's key, from which the page finds the next and previous activities. */
    public String getUrl() {
        return baseUrl + (baseUrl.contains("#") ? "&" : "#") + "moment=" + key;
    }

    /** Returns the URL of the activity's last step, at which a clicker arrives when it goes backwards. */
    public String getEndUrl() {
        if (endParameter.isEmpty()) {
            return getUrl();
        }
        String name = endParameter.substring(0, endParameter.indexOf('='));
        String startValue = getParameter(name);
        return startValue == null
                ? getUrl() + "&" + endParameter
                : getUrl().replace(name + "=" + startValue, endParameter);
    }

    /** Returns the name of the activity's page, as in the class of its root element. */
    public String getPageName() {
        return baseUrl.startsWith("index.") ? "lesson" : baseUrl.substring(0, baseUrl.indexOf('.'));
    }

    /** Returns the value of a parameter of {@link #getUrl}, or null if it is absent. No value needs escaping. */
    public @Nullable String getParameter(String name) {
        int index = delimitedParameters.indexOf("&" + name + "=");
        return index < 0
                ? null
                : delimitedParameters.substring(index + name.length() + 2, delimitedParameters.indexOf('&', index + 1));
    }

    /**
     * Whether the page is at this activity's first or last step, so that a clicker press in {@code direction} navigates
     * to the adjacent activity instead of being handled by the page.
     *
     * @param direction 1 for forward, −1 for backward
     * @param currentParameters looks up the page's current URL parameters
     */
    public boolean isAtBoundary(int direction, Function<String, @Nullable String> currentParameters) {
        if (endParameter.isEmpty()) {
            return true;
        }
        String name = endParameter.substring(0, endParameter.indexOf('='));
        String currentValue = getValueOrDefault(currentParameters.apply(name));
        String boundaryValue =
                direction > 0 ? endParameter.substring(name.length() + 1) : getValueOrDefault(getParameter(name));
        // Step numbers compare by length, then as strings. Next or a step's title can move past the boundary.
        int lengthDifference = currentValue.length() - boundaryValue.length();
        int comparison = lengthDifference != 0 ? lengthDifference : currentValue.compareTo(boundaryValue);
        return name.equals("step") ? direction * comparison >= 0 : comparison == 0;
    }

    /** A URL omits the step or task number when it is 1. */
    private static String getValueOrDefault(@Nullable String value) {
        return value == null ? "1" : value;
    }
}
