package rotationlab.browser.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A parameterless function that JavaScript can call. */
@JSFunctor
public interface Callback extends JSObject {
    void run();
}
