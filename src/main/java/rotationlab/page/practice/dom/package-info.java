/** Events and rendering of practice.html, including its SCORM launch. Start with {@link PracticePage}. */
package rotationlab.page.practice.dom;
