/**
 * Figures, formulas and markup as plain data, independent of the browser. Start with {@link DisplayListBuilder} for
 * figures, {@link Equation} for formulas, and {@link VirtualNode} for the virtual DOM.
 */
package rotationlab.display;
