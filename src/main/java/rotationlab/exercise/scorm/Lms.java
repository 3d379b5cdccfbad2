package rotationlab.exercise.scorm;

/** The SCORM 1.2 run-time API of a learning management system. A boolean result tells whether the call was accepted. */
public interface Lms {
    boolean initialize();

    String getValue(String element);

    boolean setValue(String element, String value);

    /** True does not mean delivered: Moodle also returns it when its request has failed. */
    boolean commit();

    void finish();

    /** Whether the browser has a network connection. */
    boolean isOnline();

    /** The time since the launch, in whole seconds. */
    int getSessionSeconds();
}
