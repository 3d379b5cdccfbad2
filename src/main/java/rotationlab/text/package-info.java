/**
 * Localized messages, number formatting and parsing, and URL parameters. Start with {@link Localizer};
 * {@link NumberParser} is the entry point for parsing user input.
 */
package rotationlab.text;
