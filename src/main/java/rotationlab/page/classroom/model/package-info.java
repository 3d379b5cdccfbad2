/**
 * The class page's state: the assignment being edited and the submissions received. Start with {@link ClassState};
 * {@link SubmissionParser} extracts submissions from text, and {@link Gradebook} tabulates them.
 */
package rotationlab.page.classroom.model;
