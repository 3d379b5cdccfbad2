package rotationlab.page.world.view.vertex;

import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.Equation;
import rotationlab.display.MatrixEquations;
import rotationlab.display.NamedValue;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.VertexRef;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.rotation.ProjectionEquations;

/**
 * The equations that transform one vertex from world space to a pixel. The results come from the engine's
 * {@link VertexTrace}.
 */
public final class VertexTraceEquations {
    private static final int RATIO_DECIMAL_PLACES = 4;

    final VertexRef vertex;
    final WorldState state;
    private final RenderSettings settings;
    private final VertexTrace trace;
    private final double width;
    private final double height;
    private final int decimalPlaces;

    /**
     * Creates the equations for a view of {@code width} by {@code height} pixels. The phone style is displayed
     * magnified, and always uses its native resolution.
     */
    public static VertexTraceEquations createForView(VertexRef vertex, WorldState state, double width, double height) {
        return state.renderStyle() == RenderStyle.PHONE
                ? new VertexTraceEquations(vertex, state, RenderSetting.PHONE_WIDTH, RenderSetting.PHONE_HEIGHT)
                : new VertexTraceEquations(vertex, state, width, height);
    }

    private VertexTraceEquations(VertexRef vertex, WorldState state, double width, double height) {
        this.vertex = vertex;
        this.state = state;
        this.width = width;
        this.height = height;
        settings = state.getEffectiveSettings();
        trace = VertexTrace.of(
                vertex.getPosition(state.loadedScene().getScene()), state.createViewParameters(width, height));
        decimalPlaces = 2 + state.loadedScene().getDecimalPlaces();
    }

    public VertexTrace getTrace() {
        return trace;
    }

    int getDecimalPlaces() {
        return decimalPlaces;
    }

    /**
     * Returns the yaw step as a problem for the lesson page: a rotation about the origin, where the camera is after
     * translation.
     */
    Rotation getYawRotation() {
        return createRotation(trace.cameraOffset().x(), trace.cameraOffset().z(), getInverseYaw());
    }

    /** Returns the pitch step as the same kind of rotation, with z as the horizontal axis and y as the vertical. */
    Rotation getPitchRotation() {
        return createRotation(trace.afterYaw().z(), trace.afterYaw().y(), getInversePitch());
    }

    private Rotation createRotation(double horizontal, double vertical, Angle angle) {
        double snapInterval = Numerics.computePowerOfTen(-4 - decimalPlaces);
        return new Rotation(
                new Vec2(Numerics.snapToStep(horizontal, snapInterval), Numerics.snapToStep(vertical, snapInterval)),
                Vec2.ZERO,
                angle);
    }

    /** Whether the depth rounds to 0 for display, which makes the perspective divide meaningless. */
    boolean hasZeroDepth() {
        return Math.abs(trace.viewPosition().z()) < Numerics.computePowerOfTen(-decimalPlaces) / 2;
    }

    Angle getInverseYaw() {
        return state.pose().yaw().normalise().negate();
    }

    Angle getInversePitch() {
        return state.pose().pitch().negate();
    }

    Equation[] buildTranslationEquations() {
        Vec3 point = trace.worldPosition();
        Vec3 cameraPosition = state.pose().position();
        return new Equation[] {
            Equation.of(getDx(), createLengthValue("X", point.x()).minus(createLengthValue("x₀", cameraPosition.x()))),
            Equation.of(
                    createLengthValue("dy", trace.cameraOffset().y()),
                    createLengthValue("Y", point.y()).minus(createLengthValue("y₀", cameraPosition.y()))),
            Equation.of(getDz(), createLengthValue("Z", point.z()).minus(createLengthValue("z₀", cameraPosition.z())))
        };
    }

    Equation[] buildYawEquations() {
        MatrixEquations equations = MatrixEquations.of(getDx(), getDz(), "θ", getInverseYaw());
        return new Equation[] {
            Equation.of(getViewX(), equations.getRotatedFirst()),
            Equation.of(createResultValue("z", trace.afterYaw().z()), equations.getRotatedSecond())
        };
    }

    Equation[] buildPitchEquations() {
        MatrixEquations equations = MatrixEquations.of(
                createLengthValue("z", trace.afterYaw().z()),
                createLengthValue("y", trace.afterYaw().y()),
                "φ",
                getInversePitch());
        return new Equation[] {
            Equation.of(getViewZ(), equations.getRotatedFirst()), Equation.of(getViewY(), equations.getRotatedSecond())
        };
    }

    List<VertexRef.ClippedEdge> findClippedEdges() {
        return vertex.findClippedEdges(state.loadedScene().getScene(), state.createViewParameters(width, height));
    }

    /** Near-plane clipping: the fraction t along the edge to Q at which z = near, and x and y interpolated at t. */
    Equation[] buildClippingEquations(VertexRef.ClippedEdge edge) {
        double nearDistance = settings.get(RenderSetting.NEAR_DISTANCE);
        double fraction = (nearDistance - trace.viewPosition().z())
                / (edge.otherEnd().z() - trace.viewPosition().z());
        NamedValue t = new NamedValue("t", ColourRole.THETA, fraction, RATIO_DECIMAL_PLACES, "");
        return new Equation[] {
            Equation.of(
                    t,
                    createLengthValue("near", nearDistance)
                            .minus(getViewZ())
                            .divideBy(
                                    createLengthValue("Qz", edge.otherEnd().z()).minus(getViewZ()))),
            Equation.of(
                    new NamedValue(
                            "clipX", ColourRole.ALPHA, edge.intersection().x(), decimalPlaces, ""),
                    getViewX()
                            .plus(t.times(
                                    createLengthValue("Qx", edge.otherEnd().x()).minus(getViewX())))),
            Equation.of(
                    new NamedValue(
                            "clipY", ColourRole.ALPHA, edge.intersection().y(), decimalPlaces, ""),
                    getViewY()
                            .plus(t.times(
                                    createLengthValue("Qy", edge.otherEnd().y()).minus(getViewY()))))
        };
    }

    Equation[] buildPerspectiveEquations() {
        return new Equation[] {
            Equation.of(getU(), getViewX().divideBy(getViewZ())),
            Equation.of(getV(), getViewY().divideBy(getViewZ()))
        };
    }

    Equation[] buildPixelEquations() {
        NamedValue screenWidth = createPlainValue("W", width, 0);
        ProjectionEquations equations = new ProjectionEquations(
                createSettingValue(RenderSetting.CENTRE_X).times(screenWidth),
                createSettingValue(RenderSetting.CENTRE_Y).times(createPlainValue("H", height, 0)),
                createSettingValue(RenderSetting.ZOOM_X).times(screenWidth),
                createSettingValue(RenderSetting.ZOOM_Y).times(screenWidth));
        ColourRole colourRole = trace.beyondNearPlane() ? ColourRole.RESULT : ColourRole.MISTAKE;
        return new Equation[] {
            Equation.of(new NamedValue("pixelX", colourRole, trace.pixelX(), 1, ""), equations.getPixelX(getU())),
            Equation.of(new NamedValue("pixelY", colourRole, trace.pixelY(), 1, ""), equations.getPixelY(getV()))
        };
    }

    /** The linear fog equation, before quantization to a fog level. */
    Equation buildBrightnessEquation() {
        double farDistance = settings.get(RenderSetting.FAR_DISTANCE);
        return Equation.of(
                createPlainValue("b", 1 - trace.viewPosition().z() / farDistance, 3),
                NamedValue.ofConstant("1", 1)
                        .minus(getViewZ().divideBy(createPlainValue("fog", farDistance, decimalPlaces))));
    }

    Equation[] buildStepEquations() {
        Angle yaw = state.pose().yaw();
        Vec2 step = computeStepVector();
        NamedValue stepLength = createPlainValue("step", settings.get(RenderSetting.STEP_LENGTH), decimalPlaces);
        NamedValue sin = new NamedValue("sin yaw", ColourRole.THETA, yaw.sin(), RATIO_DECIMAL_PLACES, "");
        NamedValue cos = new NamedValue("cos yaw", ColourRole.THETA, yaw.cos(), RATIO_DECIMAL_PLACES, "");
        return new Equation[] {
            Equation.of(
                    createPlainValue("Δx", step.x(), decimalPlaces),
                    stepLength.negate().times(sin)),
            Equation.of(createPlainValue("Δz", step.z(), decimalPlaces), stepLength.times(cos))
        };
    }

    Vec2 computeStepVector() {
        return state.pose().getHorizontalForward().times(settings.get(RenderSetting.STEP_LENGTH));
    }

    NamedValue getViewZ() {
        return createResultValue(
                state.pose().isLevel() ? "z" : "z′", trace.viewPosition().z());
    }

    NamedValue getU() {
        return new NamedValue(
                "u",
                ColourRole.ALPHA,
                trace.viewPosition().x() / trace.viewPosition().z(),
                RATIO_DECIMAL_PLACES,
                "");
    }

    NamedValue getV() {
        return new NamedValue(
                "v",
                ColourRole.ALPHA,
                trace.viewPosition().y() / trace.viewPosition().z(),
                RATIO_DECIMAL_PLACES,
                "");
    }

    private NamedValue getViewX() {
        return createResultValue("x", trace.viewPosition().x());
    }

    NamedValue getViewY() {
        return createResultValue(
                state.pose().isLevel() ? "y" : "y′", trace.viewPosition().y());
    }

    private NamedValue createResultValue(String symbol, double value) {
        return new NamedValue(symbol, ColourRole.RESULT, value, decimalPlaces, "");
    }

    private NamedValue getDx() {
        return createLengthValue("dx", trace.cameraOffset().x());
    }

    private NamedValue getDz() {
        return createLengthValue("dz", trace.cameraOffset().z());
    }

    private NamedValue createLengthValue(String symbol, double value) {
        return createPlainValue(symbol, value, decimalPlaces);
    }

    private NamedValue createSettingValue(RenderSetting setting) {
        return createPlainValue(setting.key(), settings.get(setting), RATIO_DECIMAL_PLACES);
    }

    private static NamedValue createPlainValue(String symbol, double value, int decimalPlaces) {
        return new NamedValue(symbol, ColourRole.PLAIN, value, decimalPlaces, "");
    }
}
