package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import rotationlab.text.Localizer;
import rotationlab.text.StringSplitter;

/** Builds the solutions, the running program and the download from one template, walker.js. */
public final class WalkerSource {
    /** The index in {@link #buildSegments} of the editor's code. */
    public static final int EDITOR_SEGMENT_INDEX = 1;

    /** Given loops that walker.js does not contain, but stored copies of the whole program do. */
    private static final String LEGACY_LOOPS = """
              for (const { face, kept } of shown) fill(face.colour, kept);
            for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => held.clear());
            """;

    /** Properties of a page's window that a global variable cannot replace, although it can in the preview's worker. */
    private static final List<String> RESERVED_WINDOW_NAMES =
            List.of("top", "location", "name", "status", "history", "closed", "navigator");

    private final String template;
    private final Localizer localizer;

    /** Replaces each line comment of {@code englishTemplate} by its translation: see {@link WalkerComment}. */
    public WalkerSource(String englishTemplate, Localizer localizer) {
        this.localizer = localizer;
        StringBuilder translated = new StringBuilder();
        int position = 0;
        for (WalkerComment comment : WalkerComment.values()) {
            int start = englishTemplate.indexOf("// ", position) + "// ".length();
            translated
                    .append(englishTemplate.substring(position, start))
                    .append(localizer.getText("code.comment.*", comment));
            position = englishTemplate.indexOf('\n', start);
        }
        template = translated.append(englishTemplate.substring(position)).toString();
    }

    public String getSolution(CodeStage stage) {
        return template.substring(findFunctionStart(stage), findFunctionEnd(stage));
    }

    /** Returns the given code that follows the seven functions. */
    public String getSupportCode() {
        return template.substring(findFunctionEnd(CodeStage.LIGHT)).trim();
    }

    /** Returns the editor's code before the student edits it. */
    public String getStarterCode(StudentWork work) {
        return work.stage() == CodeStage.PROGRAM
                ? substituteFunctions(selectFunctions(work), 0, template.length())
                        .trim()
                : work.stage().getStarterCode();
    }

    public String getEditorCode(StudentWork work) {
        String editorCode = work.getDraft().editorCode();
        return editorCode == null ? getStarterCode(work) : editorCode;
    }

    /**
     * Returns the program in three segments: the code before the editor's, the editor's code, and the code after it.
     * They are loaded as separate scripts, so that a missing bracket is reported at a line in the editor.
     */
    public List<String> buildSegments(StudentWork work) {
        String sceneScript = work.getPreviewScene().toJavaScript(localizer.getDecimalConverter());
        CodeStage stage = work.stage();
        if (stage == CodeStage.PROGRAM) {
            return List.of(sceneScript, getEditorCode(work), "\n");
        }
        List<String> functions = selectFunctions(work);
        return List.of(
                sceneScript + substituteFunctions(functions, 0, findFunctionStart(stage)),
                functions.get(stage.getNumber() - 1),
                substituteFunctions(functions, findFunctionEnd(stage), template.length()));
    }

    /**
     * Returns {@code work}, with each function that has changed since {@code previousWork} also replaced in the edited
     * whole program. A function that the student has edited there is left alone.
     */
    StudentWork updateProgramFunctions(StudentWork previousWork, StudentWork work) {
        StudentWork programWork = work.withStage(CodeStage.PROGRAM);
        String program = programWork.getDraft().editorCode();
        if (program == null) {
            return work;
        }
        List<String> previousFunctions = selectFunctions(previousWork.withStage(CodeStage.PROGRAM));
        List<String> functions = selectFunctions(programWork);
        for (int i = 0; i < functions.size(); i++) {
            int start = program.indexOf(previousFunctions.get(i));
            if (start >= 0) {
                program = program.substring(0, start)
                        + functions.get(i)
                        + program.substring(start + previousFunctions.get(i).length());
            }
        }
        return programWork.withUpdatedCode(program).withStage(work.stage());
    }

    /** Returns the names of the functions whose passed code is not in the whole program. */
    public List<String> findFunctionsMissingFromProgram(StudentWork work) {
        String program = work.getDraft(CodeStage.PROGRAM).editorCode();
        List<String> names = new ArrayList<>();
        for (CodeStage stage = CodeStage.PROJECT; stage != CodeStage.PROGRAM; stage = stage.getNext()) {
            String passedCode = work.getDraft(stage).passedCode();
            if (program != null && passedCode != null && !program.contains(passedCode.trim())) {
                names.add(stage.key());
            }
        }
        return names;
    }

    /** Whether a line outside the given code contains {@code for} or {@code while}. The given loops all terminate. */
    public boolean hasStudentLoop(StudentWork work) {
        for (String line : StringSplitter.splitAt(String.join("", buildSegments(work)), '\n')) {
            boolean hasLoop = (line.contains("while") || line.contains("for"))
                    && !line.trim().startsWith("//");
            if (hasLoop && !template.contains(line + "\n") && !LEGACY_LOOPS.contains(line + "\n")) {
                return true;
            }
        }
        return false;
    }

    /** Returns the program that runs in the preview, as a standalone HTML page. */
    public String buildHtmlPage(StudentWork work, String pageTemplate) {
        // The HTML parser acts on these sequences even inside a JavaScript string or comment.
        String program = String.join("", buildSegments(work))
                .replace("</s", "<\\/s")
                .replace("</S", "<\\/S")
                .replace("<!--", "<!\\x2d-");
        for (String name : JsTokens.of(program).findGlobalNames()) {
            if (RESERVED_WINDOW_NAMES.contains(name)) {
                program = "(() => {\n" + program + "})();\n";
                break;
            }
        }
        return pageTemplate
                .replace("LANGUAGE", localizer.getLanguageCode())
                .replace("TITLE", localizer.getText("code.fileTitle"))
                .replace("PROGRAM", program);
    }

    /**
     * Returns the code of the seven functions: the editor's code for the current stage, and otherwise the student's
     * passed code, the solution (earlier stages) or the starter (later stages). Code whose helper collides with a
     * declared name is wrapped in an immediately invoked function, which starts on its first line to preserve line
     * numbers.
     */
    private List<String> selectFunctions(StudentWork work) {
        List<String> functions = new ArrayList<>();
        Set<String> declaredNames = new HashSet<>(JsTokens.of(template).findGlobalNames());
        declaredNames.addAll(List.of("scene", "window", "self", "top", "document", "location"));
        for (CodeStage stage = CodeStage.PROJECT; stage != CodeStage.PROGRAM; stage = stage.getNext()) {
            String passedCode = work.getDraft(stage).passedCode();
            String defaultCode =
                    stage.getNumber() < work.stage().getNumber() ? getSolution(stage) : stage.getStarterCode();
            String code =
                    stage == work.stage() ? getEditorCode(work) : passedCode == null ? defaultCode : passedCode.trim();
            List<String> helperNames = JsTokens.of(code).findGlobalNames();
            boolean hasNameCollision = false;
            if (helperNames.remove(stage.key())) {
                for (String helperName : helperNames) {
                    hasNameCollision |= declaredNames.contains(helperName);
                }
            }
            if (hasNameCollision) {
                code = "const " + stage.key() + " = (() => { " + code + "\nreturn " + stage.key() + ";\n})();";
            } else {
                declaredNames.addAll(helperNames);
            }
            functions.add(code);
        }
        return functions;
    }

    /** Returns the template from {@code startIndex} to {@code endIndex}, with {@code functions} replacing its own. */
    private String substituteFunctions(List<String> functions, int startIndex, int endIndex) {
        StringBuilder result = new StringBuilder();
        int position = startIndex;
        for (CodeStage stage = CodeStage.PROJECT; stage != CodeStage.PROGRAM; stage = stage.getNext()) {
            if (findFunctionStart(stage) >= startIndex && findFunctionStart(stage) < endIndex) {
                result.append(template.substring(position, findFunctionStart(stage)))
                        .append(functions.get(stage.getNumber() - 1));
                position = findFunctionEnd(stage);
            }
        }
        return result.append(template.substring(position, endIndex)).toString();
    }

    private int findFunctionStart(CodeStage stage) {
        return template.indexOf("function " + stage.key() + "(");
    }

    private int findFunctionEnd(CodeStage stage) {
        return template.indexOf("\n}", findFunctionStart(stage)) + "\n}".length();
    }
}
