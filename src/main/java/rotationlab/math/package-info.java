/**
 * Vectors, angles, shapes and rotations, with no dependency on other packages. Start with {@link Rotation}, which
 * contains the ACOS, ATAN2 and matrix formulas.
 */
package rotationlab.math;
