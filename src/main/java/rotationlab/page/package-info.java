/**
 * One package per HTML page, none of which imports another. Each has a {@code model} (immutable state and actions), a
 * {@code view} (pure functions from state to display lists and virtual nodes) and a {@code dom} (events and rendering).
 */
package rotationlab.page;
