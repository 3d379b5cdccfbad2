/**
 * The span-buffer render path: projects and shades polygons that are already ordered by depth. Start with
 * {@link rotationlab.engine.span.ColumnRenderer}.
 */
package rotationlab.engine.span;
