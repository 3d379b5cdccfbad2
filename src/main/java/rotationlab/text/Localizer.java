package rotationlab.text;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.function.UnaryOperator;

/** The messages, number formatter and number parser of one language. */
public final class Localizer {
    private final String languageCode;
    private final UnaryOperator<String> messageLookup;
    private final DecimalConverter decimals;
    private final NumberFormatter formatter;
    private final NumberParser parser;

    public Localizer(String languageCode, UnaryOperator<String> messageLookup, DecimalConverter decimals) {
        this.languageCode = languageCode;
        this.messageLookup = messageLookup;
        this.decimals = decimals;
        boolean usesDecimalComma = messageLookup.apply("language.decimalMark").equals(",");
        this.formatter = new NumberFormatter(decimals, usesDecimalComma);
        this.parser = new NumberParser(decimals, usesDecimalComma);
    }

    /** Returns the name of the message file, which is also the value of the URL parameter {@code lang}. */
    public String getLanguageCode() {
        return languageCode;
    }

    /** Returns a message that has no placeholders. Use {@link Message} for one that has. */
    public String getText(@CompileTimeConstant String key) {
        return messageLookup.apply(key);
    }

    /** Looks up a non-constant key. It must come from the HTML or a {@link Message}, whose keys a test verifies. */
    public String lookUpText(String key) {
        return messageLookup.apply(key);
    }

    /** Returns the message for a {@linkplain Message#of(String, Keyed) key pattern and an enum constant}. */
    public String getText(@CompileTimeConstant String keyPattern, Keyed member) {
        return messageLookup.apply(Message.of(keyPattern, member).getKey());
    }

    public DecimalConverter getDecimalConverter() {
        return decimals;
    }

    public NumberFormatter getNumberFormatter() {
        return formatter;
    }

    public NumberParser getNumberParser() {
        return parser;
    }
}
