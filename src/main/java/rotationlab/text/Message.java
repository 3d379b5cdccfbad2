package rotationlab.text;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A localizable message: a key of the message files, and arguments for its placeholders. It is formatted only for
 * display, so a visible message follows a change of language.
 */
public final class Message {
    private record MessageArgument(String placeholder, Function<Localizer, String> text) {}

    private final String key;
    private final List<MessageArgument> arguments;

    private Message(String key, List<MessageArgument> arguments) {
        this.key = key;
        this.arguments = arguments;
    }

    public static Message of(@CompileTimeConstant String key) {
        return new Message(key, new ArrayList<>());
    }

    /**
     * Creates the message whose key is {@code keyPattern}, such as {@code "world.tab.*"}, with the key of
     * {@code member} in place of the wildcard.
     */
    public static Message of(@CompileTimeConstant String keyPattern, Keyed member) {
        int wildcardIndex = keyPattern.indexOf('*');
        return new Message(
                keyPattern.substring(0, wildcardIndex) + member.key() + keyPattern.substring(wildcardIndex + 1),
                new ArrayList<>());
    }

    public String getKey() {
        return key;
    }

    public Message with(String placeholder, String text) {
        return withArgument(placeholder, localizer -> text);
    }

    public Message with(String placeholder, Message nestedMessage) {
        return withArgument(placeholder, nestedMessage::formatWith);
    }

    /** Adds a lazy argument, which is evaluated only if the message contains {@code placeholder}. */
    public Message with(String placeholder, Supplier<String> text) {
        return withArgument(placeholder, localizer -> text.get());
    }

    /** Adds a numeric argument, which is formatted with digit grouping. */
    public Message with(String placeholder, double number) {
        return withArgument(
                placeholder, localizer -> localizer.getNumberFormatter().formatGrouped(number));
    }

    /** Adds user input as an argument, truncated to 30 characters. */
    public Message withUserInput(String placeholder, String input) {
        return with(placeholder, input.length() > 30 ? input.substring(0, 29) + "…" : input);
    }

    private Message withArgument(String placeholder, Function<Localizer, String> text) {
        List<MessageArgument> newArguments = new ArrayList<>(arguments);
        newArguments.add(new MessageArgument(placeholder, text));
        return new Message(key, newArguments);
    }

    /**
     * Substitutes the placeholders in a single pass, so braces in user input are not expanded.
     *
     * @throws IllegalArgumentException if a placeholder has no argument
     */
    public String formatWith(Localizer localizer) {
        String pattern = localizer.lookUpText(key);
        StringBuilder result = new StringBuilder();
        int position = 0;
        for (int openIndex = pattern.indexOf('{'); openIndex >= 0; openIndex = pattern.indexOf('{', position)) {
            int closeIndex = pattern.indexOf('}', openIndex);
            result.append(pattern.substring(position, openIndex))
                    .append(formatArgument(pattern.substring(openIndex + 1, closeIndex), localizer));
            position = closeIndex + 1;
        }
        return result.append(pattern.substring(position)).toString();
    }

    private String formatArgument(String placeholder, Localizer localizer) {
        for (MessageArgument argument : arguments) {
            if (argument.placeholder.equals(placeholder)) {
                return argument.text.apply(localizer);
            }
        }
        throw new IllegalArgumentException("Message " + key + " has no argument for {" + placeholder + "}");
    }
}
