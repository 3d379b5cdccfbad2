package rotationlab.page.world.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.SettingValidator;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldStates;
import rotationlab.page.world.view.SliderScale;
import rotationlab.text.InvalidInputException;

class BasicSettingsCodecTest {
    private static final String CLASSIC_LISTING = """
            1000 REM fill quality: a=b
            1001 qualitet_map=36
            1002 H_RECT_MAX=96
            1003 Z_LIGHT=500
            1004 Z3D_DREAM=-100
            1005 X2D_LEFT_DREAM=50
            1006 X2D_RIGHT_DREAM=190
            1007 X_PERS_OS=0:Z_PERS_OS=-100
            1008 w_os=screenwidth(0)/2
            1009 h_os=screenheight(0)/2

            1010 ZOOM_X2D=0.3
            1011 let zoom_y2d = 0.3
            1012 UGOL_A=0.174533
            1013 Z3D_HOD=20
            1014 RANG_GRAN=1
            """;

    @Test
    void classicListingSelectsThePhoneStyle() throws InvalidInputException {
        WorldState state = BasicSettingsCodec.applyListing(
                CLASSIC_LISTING.replace("\n", "\r\n"), WorldStates.fromFragment("zoomX=2"), ENGLISH);
        assertEquals(RenderStyle.PHONE, state.renderStyle());
        assertEquals(RenderSettings.NONE, state.overrides());
        RenderSettings settings = state.getEffectiveSettings();
        assertEquals(600, settings.get(RenderSetting.FAR_DISTANCE));
        assertEquals(96.0 / 320, settings.get(RenderSetting.HEIGHT));
        assertEquals(190.0 / 240, settings.get(RenderSetting.RIGHT));
        assertEquals(10, settings.get(RenderSetting.YAW_STEP));
        assertEquals(0, settings.get(RenderSetting.ROTATION_CENTRE_Z));
    }

    @Test
    void oneLineChangesOneSetting() throws InvalidInputException {
        WorldState state = BasicSettingsCodec.applyListing("Z_LIGHT=200,5", WorldStates.fromFragment(""), RUSSIAN);
        assertEquals(RenderSettings.NONE.withValue(RenderSetting.FAR_DISTANCE, 300.5), state.overrides());
        assertEquals(RenderStyle.FILLED, state.renderStyle());
    }

    @Test
    void changingTheRightEdgeDoesNotMoveAnAdjustedLeftEdge() throws InvalidInputException {
        WorldState state = WorldStates.fromFragment("look=phone&right=0.18");
        for (WorldState next : List.of(
                BasicSettingsCodec.applyListing("X2D_RIGHT_DREAM=190", state, ENGLISH),
                SettingValidator.applyInput(state, RenderSetting.RIGHT, "190/240", ENGLISH.getNumberParser()))) {
            assertEquals(0, next.getEffectiveSettings().get(RenderSetting.LEFT));
            assertEquals(190.0 / 240, next.getEffectiveSettings().get(RenderSetting.RIGHT));
        }
    }

    @Test
    void formatsValuesInClassicUnits() {
        String text = BasicSettingsCodec.formatListing(
                WorldStates.fromFragment("look=phone&order=centre").getEffectiveSettings(), true, ENGLISH);
        for (String line : new String[] {"UGOL_A=0.174533", "Z3D_DREAM=-100", "X2D_LEFT_DREAM=50", "RANG_GRAN=2"}) {
            assertTrue(text.contains(" " + line + "\n"), line);
        }
    }

    @Property(tries = 100, seed = "1")
    void listingRoundTrips(@ForAll long seed, @ForAll boolean numbered) throws InvalidInputException {
        Random random = new Random(seed);
        WorldState start = WorldStates.fromFragment("");
        WorldState state = start;
        for (RenderSetting setting : RenderSetting.values()) {
            int sliderPosition = setting == RenderSetting.RIGHT || setting == RenderSetting.FAR_DISTANCE ? 51 : 1;
            double value = SliderScale.of(setting, start.loadedScene().sceneDefaults())
                    .toValue(sliderPosition + random.nextInt(49));
            state = state.withSetting(setting, setting == RenderSetting.VISIBILITY_MODE ? random.nextInt(3) : value);
        }
        RenderSettings parsed = BasicSettingsCodec.applyListing(
                        BasicSettingsCodec.formatListing(state.getEffectiveSettings(), numbered, RUSSIAN),
                        start,
                        ENGLISH)
                .getEffectiveSettings();
        for (RenderSetting setting : RenderSetting.values()) {
            assertEquals(state.getEffectiveSettings().get(setting), parsed.get(setting), 1e-9, setting.key());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ZOOM=1, Line 2: “ZOOM” is not",
        "1010 Z_LIGHT=-200, Line 1010: Z_LIGHT (Fog distance). It must be from",
        "GOTO 10, NAME=value",
        "Z3D_HOD=fast, not a number",
        "X2D_LEFT_DREAM=500, from 0 to 240",
        "Z3D_DREAM=5000, Z3D_DREAM=5000 must be less than Z_LIGHT=700"
    })
    void reportsAnInvalidLine(String line, String expected) {
        InvalidInputException exception = assertThrows(
                InvalidInputException.class,
                () -> BasicSettingsCodec.applyListing("REM\n" + line, WorldStates.fromFragment(""), ENGLISH));
        assertTrue(
                exception.getReason().formatWith(ENGLISH).contains(expected),
                exception.getReason().formatWith(ENGLISH));
    }

    @Property(tries = 500, seed = "2")
    void corruptedListingGivesValidSettingsOrAnError(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(CLASSIC_LISTING);
        for (int i = random.nextInt(3); i >= 0; i--) {
            text.setCharAt(random.nextInt(text.length()), "=:-e9 \n{,L".charAt(random.nextInt(10)));
        }
        try {
            RenderSettings settings = BasicSettingsCodec.applyListing(
                            text.toString(), WorldStates.fromFragment(""), ENGLISH)
                    .getEffectiveSettings();
            for (RenderSetting setting : RenderSetting.values()) {
                assertTrue(settings.get(setting) >= setting.getMin() && settings.get(setting) <= setting.getMax());
            }
        } catch (InvalidInputException exception) {
            assertFalse(exception.getReason().formatWith(ENGLISH).isBlank());
        }
    }
}
