package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.assignment.Base62Codec;
import rotationlab.exercise.assignment.Submission;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Extracts and grades the submission links in arbitrary text, after converting it to {@link NormalisedText}. A token
 * encodes its own length, so it needs no delimiter.
 */
public final class SubmissionParser {
    /** The maximum characters in one text or file: about ten thousand links. */
    public static final int MAX_TEXT_LENGTH = 10_000_000;

    private static final int MAX_LISTED_LINES = 50;
    private static final String PRACTICE_URL_MARKER = "practice.html#";

    /** The strings that may precede the parameter key. Mail filters rewrite "#" as "-23" or "*". */
    private static final List<String> KEY_PREFIXES = List.of("#", "&", "-23", "html*");

    /** What remains of the "=" after the key in quoted-printable e-mail source, and after a mail filter. */
    private static final List<String> KEY_SUFFIXES = List.of("3D", "-3D");

    private final Localizer localizer;
    private final GradingCache cache;
    private final List<GradedSubmission> submissions = new ArrayList<>();
    private final Set<String> acceptedTokens = new HashSet<>();
    private final Set<String> seenTokens = new HashSet<>();
    private final Set<String> repeatedTokens = new HashSet<>();
    private final List<Message> errors = new ArrayList<>();

    public SubmissionParser(GradingCache cache, Localizer localizer) {
        this.cache = cache;
        this.localizer = localizer;
    }

    /**
     * Reports all that has been parsed.
     *
     * @param previousTokens those received by earlier imports, which are duplicates if they occur in this one
     */
    public ImportReport createReport(Set<String> previousTokens) {
        List<GradedSubmission> duplicates = new ArrayList<>();
        for (GradedSubmission graded : submissions) {
            if (repeatedTokens.contains(graded.token()) || previousTokens.contains(graded.token())) {
                duplicates.add(graded);
            }
        }
        return new ImportReport(submissions, duplicates, errors);
    }

    /**
     * Parses pasted content.
     *
     * @param html the clipboard's HTML form of {@code text}, or ""; valid links in its attributes are accepted too
     */
    public SubmissionParser parsePastedText(String text, String html) {
        int previousCount = submissions.size();
        parseText(html, "");
        errors.clear();
        // The HTML repeats the links of the text, so its occurrences are not duplicates.
        seenTokens.clear();
        repeatedTokens.clear();
        boolean foundInHtml = submissions.size() > previousCount;
        if (parseText(text, "") == 0 && !foundInHtml && !text.trim().isEmpty()) {
            errors.add(Message.of("class.import.none"));
        }
        return this;
    }

    /**
     * Parses a file.
     *
     * @param text its content, or null if it could not be read
     */
    public SubmissionParser parseFile(String fileName, @Nullable String text) {
        if (text == null || parseText(text, fileName) == 0) {
            addError(
                    describeFile(fileName),
                    Message.of(text == null ? "class.import.unreadable" : "class.import.noneInFile"));
        }
        return this;
    }

    /** Returns the number of links found, valid or not. A text that is too long counts as one. */
    private int parseText(String text, String fileName) {
        if (text.length() > MAX_TEXT_LENGTH) {
            Message reason = Message.of("class.import.tooLong").with("max", MAX_TEXT_LENGTH);
            errors.add(fileName.isEmpty() ? reason : createError(describeFile(fileName), reason));
            return 1;
        }
        NormalisedText normalised = new NormalisedText(text);
        String normalisedText = normalised.getText();
        List<String> nonSubmissionLines = new ArrayList<>();
        Set<String> rejectedTokens = new HashSet<>();
        int linkCount = 0;
        int lineNumber = 1;
        int originalIndex = 0;
        for (int index = 0; index < normalisedText.length(); index++) {
            int start = findTokenStart(normalisedText, index);
            if (start < 0 && !isNonSubmissionLink(normalisedText, index)) {
                continue;
            }
            linkCount++;
            for (; originalIndex < normalised.getOriginalIndex(index); originalIndex++) {
                lineNumber += text.charAt(originalIndex) == '\n' ? 1 : 0;
            }
            if (start < 0) {
                nonSubmissionLines.add("" + lineNumber);
            } else if (!tryAddToken(Base62Codec.extractToken(normalisedText, start))) {
                String damagedToken = Base62Codec.extractToken(text, normalised.getOriginalIndex(start));
                if (rejectedTokens.add(damagedToken)) {
                    addError(describeLocation(fileName, List.of("" + lineNumber)), describeTokenError(damagedToken));
                }
            }
        }
        if (!nonSubmissionLines.isEmpty()) {
            addError(describeLocation(fileName, nonSubmissionLines), Message.of("class.link.notSubmission"));
        }
        return linkCount;
    }

    private static Message describeLocation(String fileName, List<String> lines) {
        String lineList = String.join(", ", lines.subList(0, Math.min(lines.size(), MAX_LISTED_LINES)));
        return fileName.isEmpty()
                ? Message.of(lines.size() == 1 ? "class.import.line" : "class.import.lines")
                        .with("number", lines.size() > MAX_LISTED_LINES ? lineList + "…" : lineList)
                : describeFile(fileName);
    }

    /** The start index of the token if the submission key is at {@code index}; otherwise −1. */
    private static int findTokenStart(String text, int index) {
        if (text.charAt(index) != 'h' || !text.startsWith(Submission.KEY, index)) {
            return -1;
        }
        int start = index + Submission.KEY.length();
        for (String suffix : KEY_SUFFIXES) {
            start += text.startsWith(suffix, start) ? suffix.length() : 0;
        }
        for (String prefix : KEY_PREFIXES) {
            if (index >= prefix.length() && text.startsWith(prefix, index - prefix.length())) {
                return start;
            }
        }
        return -1;
    }

    /**
     * Detects a practice link without a submission: students often return the assignment link, and replies quote it.
     */
    private static boolean isNonSubmissionLink(String text, int index) {
        return text.charAt(index) == 'p'
                && text.startsWith(PRACTICE_URL_MARKER, index)
                && !text.startsWith(Submission.KEY, index + PRACTICE_URL_MARKER.length());
    }

    private boolean tryAddToken(String token) {
        GradedSubmission graded = cache.gradeToken(token, localizer);
        if (graded != null) {
            if (acceptedTokens.add(token)) {
                submissions.add(graded);
            }
            if (!seenTokens.add(token)) {
                repeatedTokens.add(token);
            }
        }
        return graded != null;
    }

    /**
     * Explains why a token is invalid. It must come from the original text, in which a truncated token is still
     * separated from the following words.
     */
    private Message describeTokenError(String damagedToken) {
        Message reason = Message.of("class.link.altered");
        try {
            Submission.decodeToken(damagedToken, localizer);
        } catch (InvalidInputException exception) {
            reason = exception.getReason();
        }
        String name = Submission.recoverStudentName(damagedToken);
        return name.isEmpty()
                ? reason
                : Message.of("class.import.probableName").with("reason", reason).with("name", name);
    }

    private void addError(Message location, Message reason) {
        errors.add(createError(location, reason));
    }

    private static Message createError(Message location, Message reason) {
        return Message.of("class.import.rejected").with("source", location).with("reason", reason);
    }

    private static Message describeFile(String fileName) {
        return Message.of("class.import.file").with("name", fileName);
    }
}
