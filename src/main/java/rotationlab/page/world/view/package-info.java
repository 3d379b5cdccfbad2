/**
 * Turns the state of the world page into pixels, display lists and virtual nodes, without using the DOM. Start with
 * {@link MapRenderer} for the top-down map and {@link ViewOverlay} for annotations over the 3D view.
 */
package rotationlab.page.world.view;
