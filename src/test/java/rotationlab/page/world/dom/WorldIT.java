package rotationlab.page.world.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.engine.TestRendering;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.WorldStates;

/** Tests the world page's rendering, camera controls, settings and {@code rotationLab} API. */
class WorldIT extends ChromiumTestBase {
    private static final String READ_PIXEL = """
            ([x, y]) => {
              const [r, g, b] = document.querySelector('#view').getContext('2d').getImageData(x, y, 1, 1).data;
              return r << 16 | g << 8 | b;
            }""";

    @Test
    void rendersWallBaseAtExpectedRowWithoutFloorSeam() {
        Page page = openPage("world.html#embed=view&light=100000&near=0.5");
        // A floor of two white triangles under a red wall, in OBJ's axes.
        page.evaluate("text => rotationLab.loadScene(text, 'room.obj')", """
                v -50 0 -1 1 1 1
                v 50 0 -1 1 1 1
                v 50 0 -101 1 1 1
                v -50 0 -101 1 1 1
                v -5 0 -60 1 0 0
                v 5 0 -60 1 0 0
                v 5 10 -60 1 0 0
                v -5 10 -60 1 0 0
                f 5 6 7 8
                f 1 2 3
                f 1 3 4
                """);
        page.evaluate("rotationLab.setCamera({x: 0, y: 5, z: 0, yaw: 0}); rotationLab.renderNow()");
        // The wall's base projects 683 · 5 / 60 = 57 pixels below the centre of the view.
        assertTrue(TestRendering.computeColourDifference(0xf00000, readPixel(page, 683, 384 + 54)) < 10);
        assertTrue(TestRendering.computeColourDifference(0xfdfdfd, readPixel(page, 683, 384 + 60)) < 10);
        int minChannel = (int) page.evaluate("""
                view.getContext('2d').getImageData(100, 460, 1100, 80).data.reduce((a, b) => Math.min(a, b))""");
        assertTrue(minChannel > 245, "Seam in the floor: minChannel = " + minChannel);
    }

    @Test
    void startsInNonEnglishLocale() {
        Page page = openPage("world.html#panel=scene", createLaptopOptions().setLocale("pl-PL"));
        assertThat(page.locator("#cell-0-0")).hasValue("słup, lewy bok");
    }

    @Test
    void verticalControlsAppearAfterFirstMove() {
        Page page = openPage("world.html");
        assertEquals(6, page.locator(".pad button:visible").count());
        page.click("#walk-forward");
        page.click("#rise");
        page.waitForFunction("() => rotationLab.getCamera().y > 50");
    }

    /** Also verifies that the generated scenes get the same random numbers in the browser as on the JVM. */
    @Test
    void compiledEngineMatchesJvmRendering() {
        Page page = openPage("world.html#embed=view", createLaptopOptions().setViewportSize(320, 240));
        for (String fragment :
                List.of("yaw=17", "scene=maze&seed=7&yaw=200", "scene=field&yaw=33&order=centre", "scene=box")) {
            navigateToFragment(page, "embed=view&" + fragment);
            if (fragment.contains("box")) {
                // A wireframe is antialiased once the camera is idle, which is also when the description is updated.
                page.locator("#view-description:has-text('of 6 ')").waitFor();
                waitUntilIdle(page);
            }
            RenderJob renderJob = WorldStates.createRenderJob(WorldStates.fromFragment(fragment));
            renderJob.drawFrame();
            int[] expected = renderJob.rasterizer().getPixels();
            List<?> actual = (List<?>) page.evaluate("""
                    [...new Int32Array(document.querySelector('#view').getContext('2d').getImageData(0, 0, 320, 240).data.buffer)]
                      .filter((_, i) => i % 7 == 0)""");
            for (int i = 0; i < actual.size(); i++) {
                assertTrue(
                        TestRendering.computeColourDifference(expected[7 * i], ((Number) actual.get(i)).intValue())
                                <= 4,
                        fragment);
            }
        }
    }

    @Test
    void viewUsesDevicePixelsAndTraceUsesCssPixels() {
        Page page = openPage(
                "world.html#embed=view",
                createLaptopOptions().setViewportSize(1280, 720).setDeviceScaleFactor(2));
        assertEquals(2560, page.evaluate("document.querySelector('#view').width"));
        assertEquals(
                "{\"view\":{\"x\":50,\"y\":25,\"z\":100},\"pixel\":{\"x\":960,\"y\":200}}",
                page.evaluate("JSON.stringify(rotationLab.trace({x: 50, y: 75, z: 0}))"));
        assertNull(page.evaluate("rotationLab.trace({x: 0, y: 0, z: -100}).pixel"));
        assertTrue(page.evaluate("try { rotationLab.setCamera({yaw: 'left'}) } catch (e) { e.message }")
                .toString()
                .contains("yaw"));
    }

    @Test
    void keyPressMovesOneStepWhenBodyOrViewHasFocus() {
        Page page = openPage("world.html", createLaptopOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        page.keyboard().press("ArrowUp");
        page.press("#map", "ArrowLeft");
        page.focus("#view");
        waitForCamera(page.mainFrame(), "c.z == -80 && c.x == 0 && c.yaw == 0");
        // The A key of a Russian keyboard.
        page.evaluate("""
                for (const type of ['keydown', 'keyup'])
                  view.dispatchEvent(new KeyboardEvent(type, {key: 'ф', code: 'KeyA', bubbles: true}))""");
        waitForCamera(page.mainFrame(), "c.yaw == 10");
        page.click("#turn-left");
        page.press("#turn-left", "Enter");
        waitForCamera(page.mainFrame(), "c.yaw == 30");
        page.waitForURL("**#z=-80&yaw=30*");
        page.click("#reset");
        waitForCamera(page.mainFrame(), "c.z == -100 && c.yaw == 0");
    }

    @Test
    void arrowKeyMovesTheCameraAfterAClickOnAnyControl() {
        Page page = openPage("world.html");
        int yaw = 0;
        for (String control : List.of("#reset", "#next", "#look [value=wireframe]", "#tab-order", "#scene")) {
            page.click(control);
            page.keyboard().press("Escape"); // Closes the scene menu.
            page.keyboard().press("ArrowLeft");
            yaw += 10;
            waitForCamera(page.mainFrame(), "c.yaw == " + yaw);
        }
        assertThat(page.locator("#look [value=wireframe]")).isChecked();
        assertThat(page.locator("#tab-order")).hasAttribute("aria-selected", "true");
        page.click("#reset");
        page.keyboard().press("Tab");
        page.keyboard().press("ArrowLeft");
        assertThat(page.locator("#look [value=filled]")).isChecked();
    }

    @Test
    void verticalTouchDragChangesThePitchWhereThePageDoesNotScroll() {
        Page page = openPage("world.html", createLaptopOptions().setHasTouch(true));
        TouchGestures.swipe(page, "#view", 0, 120);
        waitForCamera(page.mainFrame(), "c.pitch > 5 && c.yaw == 0");
    }

    @Test
    void unappliedListingSurvivesOtherChanges() {
        Page page = openPage("world.html#panel=settings");
        page.click("#settings-more summary");
        page.fill("#listing", "Z3D_HOD=7");
        page.check("#listing-numbered");
        page.fill("#set-zoomX", "0.7");
        waitUntilIdle(page);
        assertThat(page.locator("#listing")).hasValue("Z3D_HOD=7");
        page.click("#listing-apply");
        assertThat(page.locator("#set-stride")).hasValue("7");
    }

    @Test
    void windowBlurReleasesHeldKeyAndStopsRendering() {
        Page page = openPage("world.html#walls=open");
        page.focus("#view");
        page.keyboard().down("ArrowUp");
        waitForCamera(page.mainFrame(), "c.z > -60");
        Object zAtBlur = page.evaluate("dispatchEvent(new Event('blur')); rotationLab.getCamera().z");
        waitUntilIdle(page);
        page.evaluate(
                "window.frameRequestCount = 0; window.requestAnimationFrame = () => window.frameRequestCount++; 0");
        waitForPendingWork(page, 500);
        assertEquals(zAtBlur, page.evaluate("rotationLab.getCamera().z"));
        assertEquals(0, page.evaluate("window.frameRequestCount"));
    }

    @Test
    void draggingKeepsTheWorldUnderThePointer() {
        Page page = openPage("world.html#embed=view");
        page.mouse().move(683, 300);
        page.mouse().down();
        page.mouse().move(900, 305);
        page.mouse().up();
        waitUntilIdle(page);
        Number x = (Number) page.evaluate("rotationLab.trace({x: 0, y: 50, z: 260}).pixel.x");
        assertEquals(900, x.doubleValue(), 1.5);
    }

    @Test
    void sandboxedViewTakesFocusOnClickAndReleasesItOnTab() {
        Page page = createBlankPage(createLaptopOptions());
        page.setContent("<input><iframe sandbox='allow-scripts' width=600 height=400 src='"
                + resolveUrl("world.html#embed=view") + "'></iframe><input id=after>");
        page.focus("input");
        page.frameLocator("iframe").locator("#view").click();
        page.keyboard().press("ArrowLeft");
        waitForCamera(page.frames().get(1), "c.yaw == 10");
        page.keyboard().press("Tab");
        page.waitForFunction("() => document.activeElement.id == 'after'");
    }

    @Test
    void settingsApplyImmediatelyShowOverlayAndAreValidated() {
        Page page = openPage("world.html#panel=settings");
        assertThat(page.locator("#panel-settings code:visible")).hasCount(0);
        page.click("#settings-more summary");
        assertThat(page.locator("#panel-settings code:visible")).hasCount(15);
        page.fill("#set-left", "0,25");
        page.waitForURL("**left=0.25*");
        waitUntilIdle(page);
        assertTrue(page.isVisible("#view-marks"));
        assertEquals(readPixel(page, 10, 10), readPixel(page, 10, 300));
        page.fill("#set-right", "0.2");
        assertThat(page.locator("#set-right-error")).containsText("left edge");
        assertTrue(page.inputValue("#listing").contains("X2D_LEFT_DREAM=60\nX2D_RIGHT_DREAM=240"));
        page.fill("#listing", "10 UGOL_A=0.785398");
        page.click("#listing-apply");
        assertThat(page.locator("#set-turn")).hasValue("45°");
    }

    @Test
    void keysButtonsUrlAndApiAllSetPitch() {
        Page page = openPage("world.html#pitch=-10");
        page.focus("#view");
        for (String key : List.of("Shift+ArrowUp", "r", "r", "f", "e")) {
            page.keyboard().press(key);
        }
        page.click("#look-up");
        waitForCamera(page.mainFrame(), "c.pitch == 20 && c.y == 70 && c.z == -100");
        page.waitForURL("**#y=70&pitch=20*");
        page.click("#level");
        waitForCamera(page.mainFrame(), "c.pitch == 0 && c.y == 70");
        // At a pitch of 90°, a point 30 units above the camera has a depth of 30.
        assertEquals(
                "{\"x\":0,\"y\":0,\"z\":30}",
                page.evaluate(
                        "rotationLab.setCamera({pitch: 90}); JSON.stringify(rotationLab.trace({x: 0, y: 100, z: -100}).view)"));
    }

    @Test
    void keysAndDragOrbitModelAndSetCameraResetsPitch() {
        Page page = openPage("world.html#embed=view");
        page.evaluate(
                "rotationLab.loadScene('v -1 -1 1\\nv 1 -1 1\\nv 0 -1 -1\\nv 0 1 0\\nf 1 2 4\\nf 2 3 4\\nf 3 1 4', 'tent.obj')");
        waitForCamera(page.mainFrame(), "c.pitch == -20");
        page.evaluate("window.start = rotationLab.getCamera()");
        page.press("#view", "Shift+ArrowRight");
        waitForCamera(page.mainFrame(), "c.yaw == start.yaw + 10 && c.x != start.x");
        page.mouse().move(400, 300);
        page.mouse().down();
        page.mouse().move(500, 350);
        page.mouse().up();
        waitForCamera(page.mainFrame(), "c.yaw == start.yaw - 30 && c.pitch == -40");
        assertEquals(683, ((Number) page.evaluate("rotationLab.trace({x: 0, y: 0, z: 0}).pixel.x")).doubleValue(), 1);
        page.evaluate("rotationLab.loadScene('v -1 -1 1\\nv 1 -1 1\\nv 0 1 0\\nf 1 2 3', 'sail.obj')");
        page.evaluate("rotationLab.setCamera({x: 0, y: 0, z: -5, yaw: 0})");
        waitForCamera(page.mainFrame(), "c.pitch == 0");
    }

    @Test
    void invalidSettingIsIgnoredAndResetClearsIt() {
        Page page = openPage("world.html#panel=settings&pivotX=1e-200");
        for (List<String> fieldAndInput :
                List.of(List.of("centreX", "120"), List.of("turn", "30 ish"), List.of("near", "9000"))) {
            page.locator("#set-" + fieldAndInput.get(0)).selectText();
            page.keyboard().type(fieldAndInput.get(1) + "\n");
            assertThat(page.locator("#set-" + fieldAndInput.get(0))).hasAttribute("aria-invalid", "true");
        }
        page.fill("#set-zoomX", "0.50");
        page.waitForURL("**#zoomX=0.5&pivotX=1e-200&panel=settings");
        page.click("#settings-reset");
        waitUntilIdle(page);
        assertEquals(0, page.locator("[aria-invalid=true]").count());
        assertEquals("0.5", page.inputValue("#set-centreX"));
    }

    @Test
    void randomInvalidInputLeavesSettingsUnchanged() {
        Page page = openPage("world.html#panel=settings");
        page.click("#settings-more summary");
        Random random = new Random(1);
        List<String> inputs = List.of("0.3", "0.95", "12", "120", "900", "5e15", "3 ish", "1/4", "-7", "2,5,1");
        int rejectedCount = 0;
        for (int i = 0; i < 24; i++) {
            RenderSetting setting = List.of(RenderSetting.values()).get(random.nextInt(RenderSetting.values().length));
            if (setting != RenderSetting.VISIBILITY_MODE) {
                String before = page.inputValue("#listing");
                page.locator("#set-" + setting.key()).selectText();
                page.keyboard().type(inputs.get(random.nextInt(inputs.size())) + "\n");
                waitUntilIdle(page);
                if (page.getAttribute("#set-" + setting.key(), "aria-invalid").equals("true")) {
                    assertEquals(before, page.inputValue("#listing"));
                    rejectedCount++;
                }
            }
        }
        assertTrue(rejectedCount > 5);
    }

    @Test
    void depthBufferResolutionDropsDuringDragOnHighDpiScreen() {
        Page page = openPage(
                "world.html#embed=view&order=depth",
                createLaptopOptions().setViewportSize(320, 240).setDeviceScaleFactor(2));
        page.evaluate(
                "new MutationObserver(() => window.minWidth = Math.min(window.minWidth || 1e9, view.width)).observe(view, {attributes: true})");
        page.mouse().move(100, 100);
        page.mouse().down();
        page.mouse().move(200, 100);
        waitUntilIdle(page);
        page.mouse().up();
        page.locator("#view[width='640']").waitFor();
        assertEquals(320, page.evaluate("window.minWidth"));
    }

    @Test
    void scrollGestureChangesNeitherSliderNorCamera() {
        Page page = openPage("world.html#panel=settings&scene=box", createPhoneOptions());
        CDPSession cdpSession = page.context().newCDPSession(page);
        for (String selector : List.of("#set-zoomY-slider", "#view")) {
            BoundingBox box = page.locator(selector).boundingBox();
            for (int distance = 0; distance <= 100; distance += 10) {
                String type = distance == 0 ? "touchStart" : distance == 100 ? "touchEnd" : "touchMove";
                String points = distance == 100
                        ? ""
                        : "{x: " + (box.x + 0.8 * box.width + distance / 5.0) + ", y: "
                                + (box.y + box.height / 2 - distance) + "}";
                cdpSession.send(
                        "Input.dispatchTouchEvent",
                        JsonParser.parseString("{type: " + type + ", touchPoints: [" + points + "]}")
                                .getAsJsonObject());
            }
            waitUntilIdle(page);
        }
        assertEquals("0.5", page.inputValue("#set-zoomY"));
        waitForCamera(page.mainFrame(), "c.z == -220 && c.yaw == 0");
        assertTrue((boolean) page.evaluate("document.querySelector('#panel-settings .scroll').scrollTop > 0"));
    }

    @Test
    void canvasIsRedrawnAfterContextRestored() {
        Page page = openPage("world.html");
        waitUntilIdle(page);
        int before = readPixel(page, 300, 300);
        page.evaluate("view.width = view.width; view.dispatchEvent(new Event('contextrestored'))");
        waitUntilIdle(page);
        assertEquals(before, readPixel(page, 300, 300));
    }

    @Test
    void phoneLookRendersAt240By320() {
        Page page = openPage("world.html#panel=settings&y=200");
        assertThat(page.locator("#look [value=phone]")).isHidden();
        page.click("#settings-more summary");
        page.check("#phone-style");
        assertThat(page.locator("#look [value=phone]")).isChecked();
        waitForCamera(page.mainFrame(), "c.y == 50");
        waitUntilIdle(page);
        assertEquals(List.of(240, 320), page.evaluate("[view.width, view.height]"));
        assertEquals(readPixel(page, 0, 0), readPixel(page, 49, 160));
        assertNotEquals(readPixel(page, 0, 0), readPixel(page, 50, 160));
    }

    private static int readPixel(Page page, int x, int y) {
        return (int) page.evaluate(READ_PIXEL, List.of(x, y));
    }

    private static void waitForCamera(Frame frame, String condition) {
        try {
            frame.waitForFunction("() => (c => " + condition + ")(rotationLab.getCamera())");
        } catch (TimeoutError exception) {
            throw new AssertionError(
                    "Expected " + condition + ", but c is " + frame.evaluate("rotationLab.getCamera()"), exception);
        }
    }
}
