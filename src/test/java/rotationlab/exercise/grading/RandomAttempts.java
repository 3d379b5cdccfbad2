package rotationlab.exercise.grading;

import java.util.List;
import java.util.Random;
import rotationlab.exercise.task.MistakeVariant;
import rotationlab.exercise.task.TaskSolver;

/** Creates seeded random attempts: a mix of correct answers, known mistakes, arbitrary responses and hints. */
public final class RandomAttempts {
    private RandomAttempts() {}

    public static Attempt applyRandomActions(Attempt initialAttempt, Random random) {
        Attempt attempt = initialAttempt;
        for (int actionCount = random.nextInt(14); actionCount > 0; actionCount--) {
            attempt = applyRandomAction(attempt, random);
        }
        return attempt;
    }

    private static Attempt applyRandomAction(Attempt attempt, Random random) {
        List<MistakeVariant> mistakeVariants = MistakeVariant.listApplicable(attempt.task());
        double magnitude = Math.pow(10, random.nextInt(5));
        return switch (random.nextInt(mistakeVariants.isEmpty() ? 5 : 6)) {
            case 0 -> attempt.withNextHint();
            case 1 ->
                attempt.getCurrentHistory().getLatestResponse() == null ? attempt : attempt.advanceToNextQuestion();
            case 2 ->
                submitRounded(
                        attempt,
                        new Response((random.nextInt(5) - 2) * magnitude, random.nextDouble() * magnitude, false));
            case 5 ->
                submitRounded(
                        attempt,
                        Response.of(TaskSolver.solveWithMistake(
                                attempt.getCurrentSubtask(),
                                attempt.getCurrentQuestion(),
                                mistakeVariants.get(random.nextInt(mistakeVariants.size())))));
            default ->
                submitRounded(
                        attempt,
                        Response.of(
                                TaskSolver.solveCorrectly(attempt.getCurrentSubtask(), attempt.getCurrentQuestion())));
        };
    }

    private static Attempt submitRounded(Attempt attempt, Response value) {
        double second = attempt.getCurrentQuestion().isPair() ? roundAsTyped(value.second()) : 0;
        return attempt.submitResponse(new Response(roundAsTyped(value.first()), second, false));
    }

    private static double roundAsTyped(double value) {
        return Math.round(Math.max(-1e6, Math.min(1e6, value)) * 1e5) / 1e5;
    }
}
