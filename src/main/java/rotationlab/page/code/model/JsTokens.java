package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** An approximate JavaScript tokenizer: words and punctuation, without white space, comments or string literals. */
record JsTokens(List<String> tokens) {
    private static final List<String> DECLARATION_KEYWORDS = List.of("const", "let", "var", "function", "class");

    static JsTokens of(String code) {
        List<String> tokens = new ArrayList<>();
        for (int index = 0, end; index < code.length(); index = end) {
            char firstCharacter = code.charAt(index);
            end = index + 1;
            if (code.startsWith("//", index) || code.startsWith("/*", index)) {
                end = findEndOf(code, index + 2, code.charAt(end) == '/' ? "\n" : "*/");
            } else if (firstCharacter == '"' || firstCharacter == '\'' || firstCharacter == '`') {
                end = findEndOf(code, end, "" + firstCharacter);
            } else if (firstCharacter > ' ') {
                while (isIdentifierPart(firstCharacter) && end < code.length() && isIdentifierPart(code.charAt(end))) {
                    end++;
                }
                tokens.add(code.substring(index, end));
            }
        }
        return new JsTokens(tokens);
    }

    boolean containsToken(String token) {
        return tokens.contains(token);
    }

    /** Returns the token at {@code index}, or "" if {@code index} is out of range. */
    String getToken(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
    }

    /** Whether {@code predicate} is true for the index of any token. */
    boolean matchesAnyIndex(IntPredicate predicate) {
        for (int i = 0; i < tokens.size(); i++) {
            if (predicate.test(i)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the variable {@code name} is the target of {@code =} or {@code +=}, outside a declaration. */
    boolean isAssigned(String name) {
        return matchesAnyIndex(i -> {
            int operatorIndex = getToken(i + 1).equals("+") ? i + 2 : i + 1;
            return getToken(i).equals(name)
                    && !getToken(i - 1).equals(".")
                    && !DECLARATION_KEYWORDS.contains(getToken(i - 1))
                    && getToken(operatorIndex).equals("=")
                    && !List.of("=", ">").contains(getToken(operatorIndex + 1));
        });
    }

    /** Returns the names that are declared at the top level, in order. */
    List<String> findGlobalNames() {
        List<String> names = new ArrayList<>();
        int depth = 0;
        boolean expectsName = false;
        for (String token : tokens) {
            depth += "([{".contains(token) ? 1 : ")]}".contains(token) ? -1 : 0;
            if (expectsName && isIdentifierPart(token.charAt(0))) {
                names.add(token);
            }
            // A bracket where a name is expected starts a destructuring pattern, as in const {sin, cos} = Math.
            expectsName = depth == 0
                    ? DECLARATION_KEYWORDS.contains(token) || token.equals(",")
                    : expectsName && !token.equals("(");
        }
        return names;
    }

    private static int findEndOf(String code, int startIndex, String terminator) {
        int index = code.indexOf(terminator, startIndex);
        return index < 0 ? code.length() : index + terminator.length();
    }

    static boolean isIdentifierPart(char character) {
        return (character >= 'a' && character <= 'z')
                || (character >= 'A' && character <= 'Z')
                || (character >= '0' && character <= '9')
                || character == '_'
                || character == '$'
                || character > '~';
    }
}
