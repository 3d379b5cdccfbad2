/**
 * SCORM 1.2 support. {@link ScormPackage} exports an assignment, and {@link ScormSession} reports a student's progress
 * to the learning management system.
 */
package rotationlab.exercise.scorm;
