/**
 * What the code page displays, as data: text in {@link StageText}, figures in {@link StageFigure}, and the engine's
 * image of the scene in {@link ReferenceRenderer}.
 */
package rotationlab.page.code.view;
