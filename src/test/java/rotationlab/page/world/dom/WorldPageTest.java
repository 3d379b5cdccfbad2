package rotationlab.page.world.dom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import rotationlab.browser.HtmlUnitPage;

/** Tests the compiled page's numbers in HtmlUnit, which needs no installed browser. */
class WorldPageTest {
    @Test
    void vertexIsRotatedByNegativeYawAndInvalidParameterIsReported() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage("world.html#lang=en&yaw=10&face=4&corner=3&step=4&zoomX=0")) {
            // (85, 285) rotated by −10°: 85 cos 10° + 285 sin 10°, and 285 cos 10° − 85 sin 10°.
            assertTrue(page.getText("#corner-steps").contains("(133.2,\u00a055,\u00a0265.91)"));
            assertEquals(
                    265.910,
                    ((Number) page.runScript("rotationLab.trace({x: 85, y: 105, z: 185}).view.z")).doubleValue(),
                    1e-3);
            assertTrue(page.getText("#message").contains("zoomX"));
        }
    }
}
