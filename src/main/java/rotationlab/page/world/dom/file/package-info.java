/**
 * Scene import and export in the browser: the file picker, drag and drop, paste and download. Start with {@link
 * rotationlab.page.world.dom.file.SceneFilePanel}. The file formats are in {@code rotationlab.scene.io}.
 */
package rotationlab.page.world.dom.file;
