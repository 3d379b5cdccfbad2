package rotationlab.page.world.dom;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;

/** Sends real touch input to Chromium, so that the browser decides between scrolling and pointer events. */
public final class TouchGestures {
    private static final int MOVE_COUNT = 6;

    private TouchGestures() {}

    /** Swipes from the centre of {@code selector} by {@code dx} and {@code dy} CSS pixels, with y downwards. */
    public static void swipe(Page page, String selector, double dx, double dy) {
        CDPSession session = page.context().newCDPSession(page);
        BoundingBox box = page.locator(selector).boundingBox();
        for (int i = 0; i <= MOVE_COUNT + 1; i++) {
            String type = i == 0 ? "touchStart" : i <= MOVE_COUNT ? "touchMove" : "touchEnd";
            String point = i > MOVE_COUNT
                    ? ""
                    : "{x: " + (box.x + box.width / 2 + dx * i / MOVE_COUNT) + ", y: "
                            + (box.y + box.height / 2 + dy * i / MOVE_COUNT) + "}";
            session.send(
                    "Input.dispatchTouchEvent",
                    JsonParser.parseString("{type: " + type + ", touchPoints: [" + point + "]}")
                            .getAsJsonObject());
        }
    }
}
