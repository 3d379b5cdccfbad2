/**
 * The immutable state of world.html and its URL parameters, with no browser dependency. Start with {@link
 * rotationlab.page.world.model.WorldPageState}, the root state.
 */
package rotationlab.page.world.model;
