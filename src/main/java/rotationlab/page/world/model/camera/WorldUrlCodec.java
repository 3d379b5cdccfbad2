package rotationlab.page.world.model.camera;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Reads and writes a {@link WorldState} as URL parameters. */
public final class WorldUrlCodec {
    /** The limit on each camera coordinate. It is large enough to view the largest valid scene from a distance. */
    public static final double MAX_COORDINATE = 1e11;

    private WorldUrlCodec() {}

    /**
     * Reads the parameters {@code scene}, {@code faces} and {@code seed}.
     *
     * @return the built-in scene, which is {@code currentScene} itself if that matches; null if {@code scene} is absent
     *     or holds a custom scene
     */
    public static @Nullable LoadedScene readBuiltInScene(UrlParameterReader parameters, LoadedScene currentScene) {
        String name = parameters.readValue("scene", "", text -> text);
        if (name.isEmpty() || SceneUrlCodec.isEncodedScene(name)) {
            return null;
        }
        BuiltInScene builtIn =
                parameters.readChoice("scene", BuiltInScene.SEVEN, BuiltInScene.values(), BuiltInScene::key);
        int faceCount = parameters.readInteger(
                "faces", LoadedScene.DEFAULT_FACE_COUNT, LoadedScene.MIN_FACE_COUNT, BuiltInScene.MAX_FACES);
        int seed = parameters.readInteger("seed", LoadedScene.DEFAULT_SEED, 0, LoadedScene.MAX_SEED);
        boolean isCurrent = builtIn == currentScene.builtIn()
                && faceCount == currentScene.requestedFaceCount()
                && seed == currentScene.seed();
        return isCurrent ? currentScene : LoadedScene.of(builtIn, faceCount, seed);
    }

    /**
     * Reads every parameter except the scene. Absent ones default to the start pose and settings of
     * {@code loadedScene}.
     */
    public static WorldState readState(UrlParameterReader parameters, LoadedScene loadedScene) {
        RenderStyle renderStyle = parameters.readChoice(
                "look", loadedScene.getDefaultRenderStyle(), RenderStyle.values(), RenderStyle::key);
        WorldState initialState = WorldState.createInitial(loadedScene).withRenderStyle(renderStyle);
        CameraPose startPose = initialState.pose();
        CameraPose pose = CameraPose.of(
                parameters.readNumber("x", startPose.position().x(), MAX_COORDINATE),
                parameters.readNumber("y", startPose.position().y(), MAX_COORDINATE),
                parameters.readNumber("z", startPose.position().z(), MAX_COORDINATE),
                parameters.readDegrees("yaw", startPose.yaw().degrees()));
        double pitch = parameters.readValue(
                "pitch",
                startPose.pitch().degrees(),
                text -> validatePitch(
                        parameters.getLocalizer().getNumberParser().parseDegrees(text)));
        return readOverrides(parameters, initialState.withPose(pose.withPitch(new Angle(pitch))))
                .withCollisionsEnabled(parameters
                        .readKeyword("walls", "solid", "solid", "open")
                        .equals("solid"))
                .withMapRotates(
                        parameters.readKeyword("map", "you", "you", "world").equals("world"));
    }

    private static double validatePitch(double degrees) throws InvalidInputException {
        if (Math.abs(degrees) > CameraPose.MAX_PITCH_DEGREES) {
            throw new InvalidInputException(Message.of("world.settings.outOfRange")
                    .with("min", -CameraPose.MAX_PITCH_DEGREES)
                    .with("max", CameraPose.MAX_PITCH_DEGREES));
        }
        return degrees;
    }

    public static void writeState(WorldState state, UrlParameterWriter parameters) {
        LoadedScene loadedScene = state.loadedScene();
        BuiltInScene builtIn = loadedScene.builtIn();
        if (builtIn != null) {
            parameters.put("scene", builtIn.key(), BuiltInScene.SEVEN.key());
        }
        if (loadedScene.isGenerated()) {
            parameters.put("faces", loadedScene.requestedFaceCount(), LoadedScene.DEFAULT_FACE_COUNT);
            parameters.put("seed", loadedScene.seed(), LoadedScene.DEFAULT_SEED);
        }
        CameraPose startPose = state.withStartPose().pose();
        double snapInterval = Numerics.computePowerOfTen(-4 - loadedScene.getDecimalPlaces());
        putRounded(
                parameters,
                "x",
                state.pose().position().x(),
                startPose.position().x(),
                snapInterval);
        putRounded(
                parameters,
                "y",
                state.pose().position().y(),
                startPose.position().y(),
                snapInterval);
        putRounded(
                parameters,
                "z",
                state.pose().position().z(),
                startPose.position().z(),
                snapInterval);
        putRounded(
                parameters, "yaw", state.pose().yaw().degrees(), startPose.yaw().degrees(), 1e-4);
        putRounded(
                parameters,
                "pitch",
                state.pose().pitch().degrees(),
                startPose.pitch().degrees(),
                1e-4);
        parameters.put(
                "look",
                state.renderStyle().key(),
                loadedScene.getDefaultRenderStyle().key());
        parameters.put("walls", state.collisionsEnabled() ? "solid" : "open", "solid");
        parameters.put("map", state.mapRotates() ? "world" : "you", "you");
        for (RenderSetting setting : RenderSetting.values()) {
            if (setting == RenderSetting.VISIBILITY_MODE && state.overrides().hasValue(setting)) {
                parameters.put(
                        setting.key(), state.overrides().getVisibilityMode().key());
            } else if (state.overrides().hasValue(setting)) {
                parameters.put(setting.key(), state.overrides().get(setting));
            }
        }
    }

    private static void putRounded(
            UrlParameterWriter parameters, String key, double value, double defaultValue, double snapInterval) {
        parameters.put(key, Numerics.snapToStep(value, snapInterval), Numerics.snapToStep(defaultValue, snapInterval));
    }

    private static WorldState readOverrides(UrlParameterReader parameters, WorldState state) {
        RenderSettings overrides = RenderSettings.NONE;
        for (RenderSetting setting : RenderSetting.values()) {
            double value = setting == RenderSetting.VISIBILITY_MODE
                    ? readVisibilityMode(parameters)
                    : parameters.readValue(
                            setting.key(),
                            Double.NaN,
                            text -> SettingValidator.parseValue(
                                    setting, text, parameters.getLocalizer().getNumberParser()));
            overrides = Double.isNaN(value) ? overrides : overrides.withValue(setting, value);
        }
        // Validate the effective settings, in which conflicting defaults are already adjusted, so that only two
        // conflicting overrides cause an error.
        for (RenderSetting setting : RenderSetting.values()) {
            try {
                if (overrides.hasValue(setting)) {
                    SettingValidator.checkOrderedPairs(
                            setting, state.withOverrides(overrides).getEffectiveSettings());
                }
            } catch (InvalidInputException exception) {
                parameters.reportError(setting.key(), exception.getReason());
                overrides = overrides.withoutValue(setting);
            }
        }
        return state.withOverrides(overrides);
    }

    /**
     * Reads the parameter {@code order}, given as a mode's key or as its classic number.
     *
     * @return the mode's number, or NaN for no override
     */
    private static double readVisibilityMode(UrlParameterReader parameters) {
        String text = parameters.readValue("order", "", input -> input);
        for (VisibilityMode mode : VisibilityMode.values()) {
            if (text.equals("" + mode.getNumber())) {
                return mode.getNumber();
            }
        }
        VisibilityMode mode =
                parameters.readChoice("order", VisibilityMode.EXACT, VisibilityMode.values(), VisibilityMode::key);
        return mode == VisibilityMode.EXACT ? Double.NaN : mode.getNumber();
    }
}
