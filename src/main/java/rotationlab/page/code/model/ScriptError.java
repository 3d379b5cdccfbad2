package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.page.code.model.RunResult.ResultDetail;
import rotationlab.text.Message;
import rotationlab.text.StringSplitter;

/**
 * A JavaScript error in a student's program, and its explanation for a beginner. Chromium, Firefox and WebKit use
 * different messages for the same error.
 *
 * @param text the browser's error message
 * @param line the line in the editor, from 1, or 0 if the error is outside the editor's code
 */
public record ScriptError(String text, int line) {
    private static final String NOT_A_FUNCTION = " is not a function";
    private static final String MATH_FUNCTION_NAMES =
            " sin cos tan asin acos atan atan2 sqrt hypot pow abs min max round floor ";

    /** Characters that JavaScript rejects, but that pasted formulas and phone keyboards produce. */
    private static final String TYPOGRAPHIC_SYMBOLS = "−–—·×÷²√π";

    private static final String CURLY_QUOTES = "“”„‘’«»";

    public RunResult toRunResult(CodeStage stage, String code) {
        List<String> lines = StringSplitter.splitAt(code, '\n');
        int overwriteLine = findOverwriteLine(lines);
        int lineNumber = overwriteLine > 0 ? overwriteLine : Math.min(line, lines.size());
        String sourceLine = lineNumber > 0 ? lines.get(lineNumber - 1) : "";
        List<ResultDetail> details = new ArrayList<>();
        if (lineNumber > 0) {
            details.add(new ResultDetail(Message.of("code.line").with("line", lineNumber), sourceLine.trim()));
        }
        if (text.contains("SyntaxError")
                && stage != CodeStage.PROGRAM
                && (sourceLine.contains("eturn") || sourceLine.contains(":"))) {
            details.add(new ResultDetail(Message.of("code.form"), formatReturnTemplate(stage)));
        }
        details.add(new ResultDetail(Message.of("code.browserMessage"), stripLoaderPrefix()));
        Message heading =
                lineNumber > 0 ? Message.of("code.errorAt").with("line", lineNumber) : Message.of("code.error");
        Message explanation = overwriteLine > 0
                ? Message.of("code.scriptError.overwritten").with("name", findNameBefore(NOT_A_FUNCTION))
                : explainError(stage, sourceLine, SourceDiagnostics.of(code));
        return new RunResult("error", heading, explanation, details, lineNumber);
    }

    /** Returns the line, from 1, that assigns to the function whose call failed, or 0 if there is none. */
    private int findOverwriteLine(List<String> lines) {
        String name = findNameBefore(NOT_A_FUNCTION);
        boolean isStageFunction = false;
        for (CodeStage stage : CodeStage.values()) {
            isStageFunction |= stage.key().equals(name);
        }
        for (int i = 0; isStageFunction && i < lines.size(); i++) {
            if (JsTokens.of(lines.get(i)).isAssigned(name)) {
                return i + 1;
            }
        }
        return 0;
    }

    private Message explainError(CodeStage stage, String sourceLine, SourceDiagnostics diagnostics) {
        String name = findUndefinedName();
        if (name.equals(stage.key())) {
            return Message.of("code.scriptError.noFunction").with("name", name);
        }
        if (!name.isEmpty()) {
            return explainUndefinedName(name, stage, diagnostics);
        }
        if (text.contains("call stack") || text.contains("too much recursion")) {
            return Message.of("code.scriptError.recursion");
        }
        if (text.contains("already been declared") || text.contains("redeclaration") || text.contains("twice")) {
            return Message.of("code.scriptError.duplicateName");
        }
        if (text.contains("SyntaxError")) {
            return explainSyntaxError(sourceLine, diagnostics);
        }
        if (text.contains("before initialization") || text.contains("uninitialized variable")) {
            return Message.of("code.scriptError.usedEarly");
        }
        if (text.contains("to constant") || text.contains("to const '") || text.contains("readonly")) {
            return Message.of("code.scriptError.constant");
        }
        if (text.contains(NOT_A_FUNCTION)) {
            return Message.of("code.scriptError.call");
        }
        return Message.of(text.contains("TypeError") ? "code.scriptError.type" : "code.scriptError.thrown");
    }

    private static Message explainUndefinedName(String name, CodeStage stage, SourceDiagnostics diagnostics) {
        String latinName = SourceDiagnostics.replaceHomoglyphs(name);
        if (!latinName.equals(name) && (diagnostics.code().containsToken(latinName) || latinName.equals("Math"))) {
            return Message.of("code.scriptError.cyrillic").withUserInput("name", name);
        }
        String suggestion = suggestName(name, stage);
        if (!suggestion.isEmpty()) {
            return Message.of("code.scriptError.nameSuggestion")
                    .with("name", name)
                    .with("suggestion", suggestion);
        }
        return Message.of(
                        diagnostics.code().isAssigned(name)
                                ? "code.scriptError.undeclared"
                                : "code.scriptError.undefinedName")
                .withUserInput("name", name);
    }

    private static Message explainSyntaxError(String sourceLine, SourceDiagnostics diagnostics) {
        String language = diagnostics.detectOtherLanguage();
        if (!language.isEmpty()) {
            return Message.of("code.scriptError.otherLanguage").with("language", language);
        }
        String tokenText = String.join("", JsTokens.of(sourceLine).tokens());
        for (int i = 0; i < tokenText.length(); i++) {
            boolean isQuote = CURLY_QUOTES.indexOf(tokenText.charAt(i)) >= 0;
            if (isQuote || TYPOGRAPHIC_SYMBOLS.indexOf(tokenText.charAt(i)) >= 0) {
                return Message.of(isQuote ? "code.scriptError.curlyQuote" : "code.scriptError.invalidSymbol")
                        .with("sign", tokenText.substring(i, i + 1));
            }
        }
        return Message.of(
                diagnostics.hasExtraClosingBrace() ? "code.scriptError.extraBrace" : "code.scriptError.syntax");
    }

    /** Returns the form of the stage's return statement, with an ellipsis for each value. */
    private static String formatReturnTemplate(CodeStage stage) {
        String[] fields = stage.getResultFields();
        return fields[0].isEmpty() ? "return …;" : "return { " + String.join(": …, ", fields) + ": … };";
    }

    /** Extracts x from "x is not defined", "Can't find variable: x" or "Math.x is not a function", or returns "". */
    private String findUndefinedName() {
        return text.contains("Can't find variable: ")
                ? text.substring(text.lastIndexOf(' ') + 1)
                : findNameBefore(text.contains(": Math.") ? NOT_A_FUNCTION : " is not defined");
    }

    /** Returns the word of {@code text} that precedes {@code suffix}, or "" if {@code suffix} does not occur. */
    private String findNameBefore(String suffix) {
        int end = text.indexOf(suffix);
        return end < 0 ? "" : text.substring(text.lastIndexOf(' ', end - 1) + 1, end);
    }

    /** Returns the JavaScript equivalent of a name from BASIC, Python or the lesson, or "" if there is none. */
    private static String suggestName(String name, CodeStage stage) {
        StringBuilder lowerCase = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            lowerCase.append((char) (name.charAt(i) | ' '));
        }
        String normalisedName = lowerCase.toString().replace("math.", "").replace("arc", "a");
        String parameters = stage.getParameterList();
        if (MATH_FUNCTION_NAMES.contains(" " + normalisedName + " ")) {
            return "Math." + normalisedName;
        }
        if (JsTokens.of(parameters).containsToken(normalisedName) && !normalisedName.equals(name)) {
            return normalisedName;
        }
        boolean takesPoint = parameters.startsWith("p,") || parameters.startsWith("eye,");
        if (takesPoint && " x y z yaw ".contains(" " + normalisedName + " ")) {
            return parameters.substring(0, parameters.indexOf(',')) + "." + normalisedName;
        }
        return switch (normalisedName) {
            case "pi" -> "Math.PI";
            case "sqr" -> "Math.sqrt";
            case "math" -> "Math";
            case "print", "alert" -> "console.log";
            default -> "";
        };
    }

    /** Returns {@code text} without the prefixes that Chromium adds about how the script was loaded. */
    private String stripLoaderPrefix() {
        return text.replace("Uncaught ", "").replace("Failed to execute 'importScripts' on 'WorkerGlobalScope': ", "");
    }
}
