package rotationlab.browser.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rotationlab.text.Localizer;

/**
 * Holds a page's immutable state. An event dispatches an action, the action returns the next state, and the page
 * renders that state in the next animation frame. Nothing is read back from the DOM.
 */
public final class Store<S> {
    private final AppShell shell;
    private final List<BiConsumer<S, S>> listeners = new ArrayList<>();
    private S state;
    private @Nullable S renderedState;
    private @Nullable Localizer renderedLocalizer;

    public Store(AppShell shell, S initialState) {
        this.shell = shell;
        state = initialState;
    }

    public S getState() {
        return state;
    }

    /** Registers a side effect, such as autosave, that receives the previous and the next state of each action. */
    public void addListener(BiConsumer<S, S> listener) {
        listeners.add(listener);
    }

    /** Applies {@code action}, notifies the listeners, updates the URL and requests a frame. */
    public void dispatch(UnaryOperator<S> action) {
        S previous = state;
        S next = action.apply(previous);
        state = next;
        for (BiConsumer<S, S> listener : listeners) {
            listener.accept(previous, next);
        }
        shell.notifyChanged();
    }

    /** Dispatches and renders synchronously, so that the caller can focus an element of the new state. */
    public void dispatchAndRender(UnaryOperator<S> action) {
        dispatch(action);
        shell.renderNow();
    }

    /** Applies an action that affects neither the URL nor any listener, such as hovering, and requests a frame. */
    public void dispatchTransient(UnaryOperator<S> action) {
        state = action.apply(state);
        shell.requestRender();
    }

    /** Replaces the state by one read from a URL or from saved work, without notifying the listeners. */
    public void loadState(S loadedState) {
        state = loadedState;
        shell.requestRender();
    }

    /** Returns a task that restores the current state, for a rejected entry or a cancelled drag. */
    public Runnable createCheckpoint() {
        S checkpoint = state;
        return () -> dispatch(current -> checkpoint);
    }

    /** Whether the state or the language has changed since the previous call. A resize or an animation changes neither. */
    @SuppressWarnings("ReferenceEquality") // States are immutable, so identity is a cheap and safe test.
    public boolean consumeChange() {
        boolean changed = state != renderedState || shell.getLocalizer() != renderedLocalizer;
        renderedState = state;
        renderedLocalizer = shell.getLocalizer();
        return changed;
    }
}
