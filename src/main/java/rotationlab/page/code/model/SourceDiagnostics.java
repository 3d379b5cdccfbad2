package rotationlab.page.code.model;

import java.util.List;
import java.util.function.IntPredicate;

/** Finds causes of a failure in the text of a student's code. They explain a failure, and never decide a verdict of correct. */
record SourceDiagnostics(JsTokens code) {
    private static final String CYRILLIC_HOMOGLYPHS = "аеорсухіАВЕКМНОРСТХУ";
    private static final String LATIN_HOMOGLYPHS = "aeopcyxiABEKMHOPCTXY";
    private static final List<String> JAVA_KEYWORDS = List.of("double", "float", "int", "public", "static");

    static SourceDiagnostics of(String code) {
        return new SourceDiagnostics(JsTokens.of(code));
    }

    /** Returns {@code name} with each Cyrillic letter that looks like a Latin one replaced by that letter. */
    static String replaceHomoglyphs(String name) {
        StringBuilder latinName = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            int index = CYRILLIC_HOMOGLYPHS.indexOf(name.charAt(i));
            latinName.append(index < 0 ? name.charAt(i) : LATIN_HOMOGLYPHS.charAt(index));
        }
        return latinName.toString();
    }

    /** Whether a property name is {@code x} or {@code y} written with a Cyrillic letter. */
    boolean hasCyrillicCoordinate() {
        return code.matchesAnyIndex(i -> List.of("х", "у", "уaw").contains(code.getToken(i))
                && (code.getToken(i - 1).equals(".") || List.of(":", ",", "}").contains(code.getToken(i + 1))));
    }

    /** Whether a variable is declared without a value, and the next assignment to it adds to it. */
    boolean hasUninitialisedSum() {
        return code.matchesAnyIndex(
                i -> List.of("let", "var").contains(code.getToken(i - 1)) && isFirstUseAnAddition(i));
    }

    private boolean isFirstUseAnAddition(int declarationIndex) {
        String name = code.getToken(declarationIndex);
        int useIndex = declarationIndex + 1;
        while (useIndex < code.tokens().size() && !code.getToken(useIndex).equals(name)) {
            useIndex++;
        }
        return !List.of("=", "of", "in").contains(code.getToken(declarationIndex + 1))
                && (code.getToken(useIndex + 1).equals("+")
                        || code.getToken(useIndex + 2).equals(name));
    }

    /** Whether the variable of a {@code for…in} loop, which is an index, is used as an object. */
    boolean hasForInOverPoints() {
        return code.matchesAnyIndex(i -> code.getToken(i + 1).equals("in")
                && code.matchesAnyIndex(use -> use > i
                        && code.getToken(use).equals(code.getToken(i))
                        && code.getToken(use + 1).equals(".")));
    }

    boolean hasExtraClosingBrace() {
        int depth = 0;
        for (String token : code.tokens()) {
            depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
        }
        return depth < 0;
    }

    /** Returns "Python" or "Java" if the code has that language's syntax, or else "". */
    String detectOtherLanguage() {
        IntPredicate precedesName = i -> !code.getToken(i + 1).isEmpty()
                && JsTokens.isIdentifierPart(code.getToken(i + 1).charAt(0));
        if (code.matchesAnyIndex(i -> List.of("def", "elif", "for").contains(code.getToken(i))
                && precedesName.test(i)
                && (!code.getToken(i).equals("for") || code.getToken(i + 2).equals("in")))) {
            return "Python";
        }
        return code.matchesAnyIndex(i -> JAVA_KEYWORDS.contains(code.getToken(i)) && precedesName.test(i))
                ? "Java"
                : "";
    }
}
