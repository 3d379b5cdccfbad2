package rotationlab.page.code.dom;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import rotationlab.browser.dom.Callback;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.CodeUrlCodec;

/** The CodeMirror editor in {@code #editor}. Tab moves the focus, and each stage has a separate undo history. */
final class CodeEditor {
    @JSFunctor
    private interface TextChangeCallback extends JSObject {
        void accept(String text, boolean isUndo);
    }

    private final @Nullable JSObject[] statesByStage = new JSObject[CodeStage.values().length];
    private final JSObject view;
    private final JSObject extensions;
    private @Nullable CodeStage stage;
    private boolean isRendering;
    private boolean isUndoing;
    private int highlightedLine;

    /** {@code onUndoStart} runs before the first of a series of undos, which a later edit would make permanent. */
    CodeEditor(Consumer<String> onEdit, Runnable onUndoStart, Runnable onRun, Runnable onTooLong) {
        TextChangeCallback onChange = (text, isUndo) -> {
            if (!isRendering) {
                if (isUndo && !isUndoing) {
                    onUndoStart.run();
                }
                isUndoing = isUndo;
                onEdit.accept(text);
            }
        };
        extensions = createExtensions(onChange, onRun::run, onTooLong::run, CodeUrlCodec.MAX_CODE_LENGTH);
        view = createView(Dom.getElement("editor"), extensions);
        Dom.addListener(Dom.getElement("editor"), "focus", event -> focusView(view));
        Dom.addClickListener("undo", () -> undoEdit(view));
        // A phone's on-screen keyboard would close if the symbol buttons took the focus.
        Dom.addListener(Dom.getElement("signs"), "mousedown", DomEvent::preventDefault);
        Dom.addListener(Dom.getElement("signs"), "click", event -> {
            String symbol = Dom.getClosestAttribute(event, "data-sign");
            if (!symbol.isEmpty()) {
                insertText(view, symbol);
            }
        });
    }

    /** Shows {@code code} and highlights {@code errorLine}, which is from 1, or 0 for none. */
    void renderCode(CodeStage newStage, String code, int errorLine) {
        isRendering = true;
        if (newStage != stage) {
            if (stage != null) {
                statesByStage[stage.getNumber() - 1] = getState(view);
            }
            stage = newStage;
            JSObject savedState = statesByStage[newStage.getNumber() - 1];
            setState(view, savedState == null ? createState(extensions, code) : savedState);
        }
        if (!getText(view).equals(code)) {
            replaceText(view, code);
        }
        if (errorLine != highlightedLine) {
            highlightedLine = errorLine;
            highlightLine(view, errorLine);
        }
        isRendering = false;
    }

    @JSBody(
            params = {"parent", "extensions"},
            script = "return new webJars['@codemirror/view'].EditorView({extensions: extensions, parent: parent});")
    private static native JSObject createView(JSObject parent, JSObject extensions);

    @JSBody(
            params = {"onChange", "onRun", "onTooLong", "maxLength"},
            script = """
            var view = webJars['@codemirror/view'], commands = webJars['@codemirror/commands'];
            var language = webJars['@codemirror/language'];
            var highlight = view.Decoration.line({attributes: {'class': 'faulty'}});
            return [
              view.lineNumbers(), view.highlightSpecialChars(), view.EditorView.lineWrapping, commands.history(),
              language.StreamLanguage.define(webJars['@codemirror/legacy-modes'].javascript),
              language.syntaxHighlighting(webJars['@lezer/highlight'].classHighlighter),
              language.bracketMatching(), language.indentOnInput(),
              view.keymap.of([{key: 'Mod-Enter', run: function() { onRun(); return true; }}]
                  .concat(commands.defaultKeymap, commands.historyKeymap)),
              view.EditorView.contentAttributes.of({'aria-labelledby': 'editor-name', tabindex: '0'}),
              view.EditorView.decorations.of(function(editor) {
                var doc = editor.state.doc, line = editor.errorLine;
                return view.Decoration.set(line > 0 && line <= doc.lines ? highlight.range(doc.line(line).from) : []);
              }),
              webJars['@codemirror/state'].EditorState.changeFilter.of(function(change) {
                if (change.newDoc.length > maxLength) onTooLong();
                return change.newDoc.length <= maxLength;
              }),
              view.EditorView.updateListener.of(function(update) {
                if (update.docChanged) onChange(update.state.doc.toString(), update.transactions[0].isUserEvent('undo'));
              })
            ];
            """)
    private static native JSObject createExtensions(
            TextChangeCallback onChange, Callback onRun, Callback onTooLong, int maxLength);

    @JSBody(
            params = {"extensions", "code"},
            script = "return webJars['@codemirror/state'].EditorState.create({doc: code, extensions: extensions});")
    private static native JSObject createState(JSObject extensions, String code);

    @JSBody(
            params = {"view", "code"},
            script = """
            view.dispatch({
              changes: {from: 0, to: view.state.doc.length, insert: code},
              annotations: webJars['@codemirror/commands'].isolateHistory.of('full')
            });
            """)
    private static native void replaceText(JSObject view, String code);

    @JSBody(
            params = {"view", "line"},
            script = """
            view.errorLine = line;
            var editor = webJars['@codemirror/view'].EditorView;
            view.dispatch(line > 0 ? {effects: editor.scrollIntoView(view.state.doc.line(line).from)} : {});
            """)
    private static native void highlightLine(JSObject view, int line);

    @JSBody(
            params = {"view", "text"},
            script = "view.dispatch(view.state.replaceSelection(text)); view.focus();")
    private static native void insertText(JSObject view, String text);

    @JSBody(params = "view", script = "webJars['@codemirror/commands'].undo(view);")
    private static native void undoEdit(JSObject view);

    @JSBody(params = "view", script = "view.focus();")
    private static native void focusView(JSObject view);

    @JSBody(params = "view", script = "return view.state.doc.toString();")
    private static native String getText(JSObject view);

    @JSBody(params = "view", script = "return view.state;")
    private static native JSObject getState(JSObject view);

    @JSBody(
            params = {"view", "state"},
            script = "view.setState(state);")
    private static native void setState(JSObject view, JSObject state);
}
