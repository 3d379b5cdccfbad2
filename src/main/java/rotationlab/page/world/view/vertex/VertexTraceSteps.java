package rotationlab.page.world.view.vertex;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.Equation;
import rotationlab.display.ExplanationStep;
import rotationlab.display.NamedValue;
import rotationlab.display.VirtualNode;
import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.PipelineStage;
import rotationlab.page.world.model.VertexRef;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;
import rotationlab.text.NumberParser;
import rotationlab.text.UrlParameterWriter;

/** Renders the explanation of each {@link PipelineStage} for one vertex, as text and equations. */
public final class VertexTraceSteps {
    private final WorldState state;
    private final VertexTraceEquations traceEquations;
    private final VertexTrace trace;
    private final Localizer localizer;
    private final NumberFormatter formatter;
    private final Function<UrlParameterWriter, String> lessonUrlBuilder;

    public VertexTraceSteps(
            VertexTraceEquations traceEquations,
            Localizer localizer,
            Function<UrlParameterWriter, String> lessonUrlBuilder) {
        this.traceEquations = traceEquations;
        this.localizer = localizer;
        this.lessonUrlBuilder = lessonUrlBuilder;
        state = traceEquations.state;
        trace = traceEquations.getTrace();
        formatter = localizer.getNumberFormatter();
    }

    /**
     * Returns all steps. Only that of {@code currentStage} has a body.
     *
     * @param showMatrix whether the pitch step shows yaw and pitch combined in one matrix
     */
    public List<ExplanationStep> buildSteps(PipelineStage currentStage, boolean showMatrix) {
        List<ExplanationStep> steps = new ArrayList<>();
        for (PipelineStage stage : PipelineStage.getStagesFor(state.pose())) {
            Angle angle =
                    stage == PipelineStage.PITCH ? traceEquations.getInversePitch() : traceEquations.getInverseYaw();
            String title = Message.of("world.vertex.title.*", stage)
                    .with("angle", formatter.formatTrimmed(angle.degrees(), 2))
                    .formatWith(localizer);
            steps.add(new ExplanationStep(
                    title, renderResult(stage), stage == currentStage ? renderBody(stage, showMatrix) : List.of()));
        }
        return steps;
    }

    private VirtualNode renderResult(PipelineStage stage) {
        ColourRole pixelColourRole = trace.beyondNearPlane() ? ColourRole.RESULT : ColourRole.MISTAKE;
        boolean zeroDepth = traceEquations.hasZeroDepth();
        return switch (stage) {
            case WORLD_POSITION -> renderValue(ColourRole.PLAIN, formatVector(trace.worldPosition()));
            case CAMERA_OFFSET -> renderValue(ColourRole.PLAIN, formatVector(trace.cameraOffset()));
            case YAW -> renderValue(ColourRole.RESULT, formatVector(trace.afterYaw()));
            case PITCH -> renderValue(ColourRole.RESULT, formatVector(trace.viewPosition()));
            case NEAR_CLIPPING ->
                createElement("span")
                        .add(localizer.getText(trace.beyondNearPlane() ? "world.vertex.yes" : "world.vertex.no"));
            case PERSPECTIVE_DIVIDE ->
                renderValue(
                        ColourRole.ALPHA,
                        zeroDepth
                                ? "–"
                                : formatter.formatTuple(
                                        traceEquations.getU().formatValue(formatter),
                                        traceEquations.getV().formatValue(formatter)));
            case PIXEL ->
                renderValue(
                        pixelColourRole,
                        zeroDepth
                                ? "–"
                                : formatter.formatTuple(
                                        formatResult(trace.pixelX(), 1), formatResult(trace.pixelY(), 1)));
            case FOG -> renderValue(ColourRole.PLAIN, trace.beyondNearPlane() ? formatBrightnessPercent() + "%" : "–");
            case CAMERA_STEP -> createElement("span");
        };
    }

    private List<VirtualNode> renderBody(PipelineStage stage, boolean showMatrix) {
        return switch (stage) {
            case WORLD_POSITION -> renderWorldPositionStep();
            case CAMERA_OFFSET -> renderTranslationStep();
            case YAW -> renderYawStep();
            case PITCH -> showMatrix ? renderViewMatrixStep() : renderPitchStep();
            case NEAR_CLIPPING -> renderClippingStep();
            case PERSPECTIVE_DIVIDE ->
                traceEquations.hasZeroDepth()
                        ? renderExplanation(Message.of("world.vertex.explanation.zeroDepth"))
                        : renderPerspectiveStep();
            case PIXEL ->
                traceEquations.hasZeroDepth()
                        ? renderExplanation(Message.of("world.vertex.explanation.zeroDepth"))
                        : renderExplanation(
                                Message.of(
                                        trace.beyondNearPlane()
                                                ? "world.vertex.explanation.pixel"
                                                : isBehindCamera()
                                                        ? "world.vertex.explanation.pixelBehindCamera"
                                                        : "world.vertex.explanation.pixelTooNear"),
                                traceEquations.buildPixelEquations());
            case FOG -> renderBrightnessStep();
            case CAMERA_STEP -> renderMovementStep();
        };
    }

    private List<VirtualNode> renderWorldPositionStep() {
        return List.of(
                VirtualNode.createParagraph(
                        Message.of("world.vertex.explanation.worldPosition").formatWith(localizer)),
                createElement("p", "coordinates")
                        .add(renderValue(ColourRole.PLAIN, "P = " + formatVector(trace.worldPosition()))),
                createElement("p", "aside")
                        .add(traceEquations
                                .vertex
                                .getDisplayName(state.loadedScene())
                                .formatWith(localizer)));
    }

    private List<VirtualNode> renderTranslationStep() {
        List<VirtualNode> body = renderExplanation(Message.of("world.vertex.explanation.translate")
                .with("camera", formatVector(state.pose().position())));
        body.add(createElement("div", "brief").addAll(renderEquations(traceEquations.buildTranslationEquations())));
        return body;
    }

    private List<VirtualNode> renderYawStep() {
        double yaw = state.pose().yaw().normalise().degrees();
        List<VirtualNode> body = renderExplanation(
                Message.of(
                                yaw > 0
                                        ? "world.vertex.explanation.yawLeft"
                                        : yaw < 0
                                                ? "world.vertex.explanation.yawRight"
                                                : "world.vertex.explanation.yawZero")
                        .with("yaw", formatter.formatTrimmed(yaw, 2)),
                traceEquations.buildYawEquations());
        body.add(renderLessonLink(traceEquations.getYawRotation(), Axes.XZ));
        return body;
    }

    private List<VirtualNode> renderPitchStep() {
        double pitch = state.pose().pitch().degrees();
        VirtualNode explanation = VirtualNode.createParagraph(
                Message.of(pitch > 0 ? "world.vertex.explanation.pitchUp" : "world.vertex.explanation.pitchDown")
                        .with("pitch", formatter.formatTrimmed(pitch, 2))
                        .formatWith(localizer));
        List<VirtualNode> body = new ArrayList<>();
        body.add(createElement("div", "beside narrow")
                .add(createElement("div").add(explanation))
                .add(PitchFigure.renderFigure(trace.afterYaw(), traceEquations.getInversePitch(), localizer)));
        body.add(createElement("div").addAll(renderEquations(traceEquations.buildPitchEquations())));
        body.add(renderLessonLink(traceEquations.getPitchRotation(), Axes.XY, renderMatrixToggle(false)));
        return body;
    }

    /** Has the same node structure as {@link #renderPitchStep}, so that DOM patching preserves the focus on the toggle button. */
    private List<VirtualNode> renderViewMatrixStep() {
        return List.of(
                createElement("div")
                        .add(VirtualNode.createParagraph(
                                Message.of("world.vertex.explanation.matrix").formatWith(localizer))),
                new ViewMatrix(new Camera(state.pose()))
                        .renderProduct(trace, traceEquations.getDecimalPlaces(), formatter),
                createElement("p", "row").add(renderMatrixToggle(true)));
    }

    private VirtualNode renderMatrixToggle(boolean pressed) {
        return createElement("button")
                .setAttribute("id", "matrix")
                .setAttribute("aria-pressed", "" + pressed)
                .add(localizer.getText("world.vertex.matrix"));
    }

    /**
     * Renders a row with {@code leadingNodes} and a link to the lesson. The link is omitted if the point is outside the
     * lesson's coordinate range.
     */
    private VirtualNode renderLessonLink(Rotation rotation, Axes axes, VirtualNode... leadingNodes) {
        VirtualNode row = createElement("p", "row").addAll(List.of(leadingNodes));
        if (Math.max(Math.abs(rotation.point().x()), Math.abs(rotation.point().z())) > NumberParser.MAX_COORDINATE) {
            return row;
        }
        UrlParameterWriter parameters = new UrlParameterWriter(localizer.getDecimalConverter());
        RotationUrlCodec.writeRotation(rotation, parameters);
        axes.writeTo(parameters);
        return row.add(createElement("a")
                .setAttribute("id", "open-lesson")
                .setAttribute("href", lessonUrlBuilder.apply(parameters))
                .add(localizer.getText(
                        axes == Axes.XZ ? "world.vertex.openLesson" : "world.vertex.openLessonRenamed")));
    }

    private List<VirtualNode> renderClippingStep() {
        double nearDistance = state.getEffectiveSettings().get(RenderSetting.NEAR_DISTANCE);
        String comparison = traceEquations.getViewZ().formatStatement(formatter)
                + (trace.beyondNearPlane() ? " ≥ " : " < ") + "near = " + formatter.formatShortest(nearDistance);
        List<VertexRef.ClippedEdge> clippedEdges = traceEquations.findClippedEdges();
        List<VirtualNode> body = renderExplanation(Message.of(
                        !trace.beyondNearPlane()
                                ? isBehindCamera()
                                        ? "world.vertex.explanation.behind"
                                        : "world.vertex.explanation.tooNear"
                                : clippedEdges.isEmpty()
                                        ? "world.vertex.explanation.inFront"
                                        : "world.vertex.explanation.neighbourClipped")
                .with("z", traceEquations.getViewZ().symbol()));
        body.add(createElement("p", "coordinates")
                .add(renderValue(trace.beyondNearPlane() ? ColourRole.RESULT : ColourRole.MISTAKE, comparison)));
        if (clippedEdges.isEmpty() && !trace.beyondNearPlane()) {
            body.addAll(renderExplanation(Message.of("world.vertex.explanation.edgesCulled")));
        }
        for (int i = 0; i < clippedEdges.size(); i++) {
            VertexRef.ClippedEdge edge = clippedEdges.get(i);
            Message explanation = Message.of(
                            i == 0
                                    ? "world.vertex.explanation.clippedEdge"
                                    : "world.vertex.explanation.otherClippedEdge")
                    .with("end", formatVector(edge.otherEnd()))
                    .with("intersection", formatVector(edge.intersection()));
            body.addAll(renderExplanation(explanation));
            if (i == 0) {
                List<VirtualNode> blocks = renderEquations(traceEquations.buildClippingEquations(edge));
                body.add(createElement("div", "brief").add(blocks.remove(0)));
                body.addAll(blocks);
            }
        }
        return body;
    }

    private List<VirtualNode> renderPerspectiveStep() {
        List<VirtualNode> body = renderExplanation(Message.of(
                isBehindCamera() ? "world.vertex.explanation.divideBehindCamera" : "world.vertex.explanation.divide"));
        String depthSymbol = traceEquations.getViewZ().symbol();
        VirtualNode equations = createElement("div")
                .add(createElement("p")
                        .add(renderValue(
                                ColourRole.ALPHA,
                                "u = x / " + depthSymbol + ",  v = "
                                        + traceEquations.getViewY().symbol() + " / " + depthSymbol)));
        for (Equation equation : traceEquations.buildPerspectiveEquations()) {
            equations.add(equation.toCompactMathMl(formatter, false));
        }
        body.add(createElement("div", "beside")
                .add(equations)
                .add(PerspectiveFigure.renderFigure(trace.viewPosition(), depthSymbol, localizer)));
        return body;
    }

    private List<VirtualNode> renderBrightnessStep() {
        if (!trace.beyondNearPlane() || trace.brightness() == 0) {
            return renderExplanation(Message.of(
                    trace.beyondNearPlane()
                            ? "world.vertex.explanation.beyondFarPlane"
                            : "world.vertex.explanation.notDrawn"));
        }
        List<VirtualNode> body = renderExplanation(
                Message.of("world.vertex.explanation.brightness"), traceEquations.buildBrightnessEquation());
        if (hasMaxFogLevels()) {
            return body;
        }
        body.add(createElement("p", "aside")
                .add(Message.of("world.vertex.explanation.fogLevels")
                        .with("levelCount", state.getEffectiveSettings().get(RenderSetting.FOG_LEVELS))
                        .with("percent", formatBrightnessPercent())
                        .formatWith(localizer)));
        return body;
    }

    private List<VirtualNode> renderMovementStep() {
        return renderExplanation(
                Message.of("world.vertex.explanation.step")
                        .with(
                                "yaw",
                                formatter.formatTrimmed(
                                        state.pose().yaw().normalise().degrees(), 2)),
                traceEquations.buildStepEquations());
    }

    private List<VirtualNode> renderExplanation(Message sentence, Equation... equations) {
        List<VirtualNode> body = new ArrayList<>();
        body.add(VirtualNode.createParagraph(sentence.formatWith(localizer)));
        body.addAll(renderEquations(equations));
        return body;
    }

    private List<VirtualNode> renderEquations(Equation[] equations) {
        List<VirtualNode> blocks = new ArrayList<>();
        for (Equation equation : equations) {
            blocks.add(equation.toCompactMathMl(formatter, true));
        }
        return blocks;
    }

    private boolean isBehindCamera() {
        return trace.viewPosition().z() < 0;
    }

    private String formatBrightnessPercent() {
        double unrounded =
                Math.max(0, traceEquations.buildBrightnessEquation().result().value());
        return formatter.formatTrimmed(100 * (hasMaxFogLevels() ? unrounded : trace.brightness()), 1);
    }

    /** At the maximum level count, fog is as fine as 8-bit colour, so the explanation omits quantization. */
    private boolean hasMaxFogLevels() {
        return state.getEffectiveSettings().get(RenderSetting.FOG_LEVELS) == DepthFog.MAX_LEVEL_COUNT;
    }

    private String formatVector(Vec3 point) {
        int decimalPlaces = traceEquations.getDecimalPlaces();
        return formatter.formatTuple(
                formatResult(point.x(), decimalPlaces),
                formatResult(point.y(), decimalPlaces),
                formatResult(point.z(), decimalPlaces));
    }

    private static VirtualNode renderValue(ColourRole colourRole, String text) {
        return createElement("span", "figures").setColourRole(colourRole).add(text);
    }

    /** Formats {@code value} with the same rounding as an equation's result. */
    private String formatResult(double value, int decimalPlaces) {
        return formatter.formatTrimmed(value, NamedValue.resolveRoundingTie(value, decimalPlaces));
    }
}
