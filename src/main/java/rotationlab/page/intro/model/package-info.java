/** The introduction's steps, state and grading. Start with {@link IntroStep}. */
package rotationlab.page.intro.model;
