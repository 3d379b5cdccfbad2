package rotationlab.page.lesson.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.AngleUnit;
import rotationlab.display.VirtualNode;
import rotationlab.math.Rotation;
import rotationlab.page.lesson.view.ExplanationView;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterWriter;

/** Lesson states for tests. */
public final class LessonStates {
    private LessonStates() {}

    public static LessonState fromFragment(String fragment) {
        return LessonUrlCodec.readState(TestLocalizers.parseFragment(fragment));
    }

    static String toFragment(LessonState state) {
        UrlParameterWriter parameters = new UrlParameterWriter(TestLocalizers.DECIMALS);
        LessonUrlCodec.writeState(state, parameters);
        return TestLocalizers.toFragment(parameters);
    }

    public static VirtualNode renderSteps(LessonState state, Localizer localizer) {
        return VirtualNode.createElement("ol")
                .addAll(ExplanationView.renderList(ExplanationView.buildSteps(state, localizer), state));
    }

    /** Returns the English text of the steps panel, with no-break spaces replaced by spaces. */
    public static String getPanelText(LessonState state) {
        return renderSteps(state, TestLocalizers.ENGLISH).getTextContent().replace('\u00a0', ' ');
    }

    /** Returns a state for each step of each method that supports the rotation's angle. */
    public static List<LessonState> createStatesForAllSteps(Rotation rotation, boolean inDegrees) {
        List<LessonState> states = new ArrayList<>();
        NotationOptions notation = NotationOptions.DEFAULT.with(inDegrees ? AngleUnit.DEGREES : AngleUnit.RADIANS);
        for (SolutionMethod method : SolutionMethod.values()) {
            for (int stepNumber = 1;
                    stepNumber <= method.getStepCount() && method.canSolve(rotation.angle());
                    stepNumber++) {
                states.add(new LessonState(
                        RotationProblem.of(rotation),
                        method,
                        stepNumber,
                        notation,
                        OverlayOptions.NONE,
                        Interaction.REVEALED));
            }
        }
        return states;
    }
}
