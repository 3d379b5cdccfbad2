/** DOM components that the practice and class pages share: the task bar, worksheets and print controls. */
package rotationlab.browser.exercise;
