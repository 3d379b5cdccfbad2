/**
 * The code page without a browser: its state ({@link CodePageState}), the assembly of the student's program from
 * walker.js ({@link WalkerSource}), and grading by test cases ({@link FunctionGrader}).
 */
package rotationlab.page.code.model;
