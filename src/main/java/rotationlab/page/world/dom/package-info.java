/**
 * The browser side of world.html: its canvases, tabs and input handlers. Start with {@link
 * rotationlab.page.world.dom.WorldPage}, which owns the store and renders each frame.
 */
package rotationlab.page.world.dom;
