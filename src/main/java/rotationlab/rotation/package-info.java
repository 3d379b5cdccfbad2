/**
 * The rotation problem that the pages share: its solution methods, worked solution, diagram and URL parameters. Start
 * with {@link RotationProblem}, then {@link WorkedSolution}.
 */
package rotationlab.rotation;
