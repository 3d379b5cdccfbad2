/**
 * Task generation and solving. A {@link Task} is one exercise, and a {@link Question} is one step of it. Start with
 * {@link TaskGenerator}; {@link TaskSolver} computes the correct answer and the answer that each {@link Mistake} gives.
 */
package rotationlab.exercise.task;
