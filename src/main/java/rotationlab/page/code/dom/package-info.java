/**
 * The browser side of code.html. Start with {@link CodePage}. {@link ProgramRunner} runs the student's program in a
 * {@link WorkerSandbox}, and {@link PreviewCanvas} shows its frames.
 */
package rotationlab.page.code.dom;
