package rotationlab.browser;

/**
 * A script that the tests inject into a page, to detect when it has no asynchronous work left: no animation frame
 * request, timer, IndexedDB transaction or file read.
 */
final class IdleTracker {
    /**
     * The longest timer that counts as rendering work. It covers the 180 ms before the 3D view is redrawn at full
     * quality, and excludes the 350 ms throttle of the URL, so that tests still race with that.
     */
    static final int MAX_RENDER_DELAY_MS = 200;

    /**
     * Defines {@code waitUntilIdle(maxDelayMs, timeoutMs)}. Its promise resolves after the first frame that leaves no
     * work pending, ignoring timers longer than {@code maxDelayMs}. At least one frame passes, because the browser
     * delivers resize and media query events only during a frame.
     */
    static final String SCRIPT = """
            window.waitUntilIdle ??= (() => {
              const {requestAnimationFrame: requestFrame, setTimeout: startTimer, clearTimeout: stopTimer} = window;
              const pendingDelays = new Map();

              const trackCallbacks = (kind, scheduleName, cancelName, repeats) => {
                const schedule = window[scheduleName], cancel = window[cancelName];
                window[scheduleName] = (callback, delayMs = 0, ...rest) => {
                  const id = schedule((...values) => {
                    if (!repeats) pendingDelays.delete(kind + id);
                    callback(...values);
                  }, delayMs, ...rest);
                  pendingDelays.set(kind + id, delayMs);
                  return id;
                };
                window[cancelName] = id => {
                  pendingDelays.delete(kind + id);
                  cancel(id);
                };
              };
              trackCallbacks('frame ', 'requestAnimationFrame', 'cancelAnimationFrame', false);
              trackCallbacks('timer ', 'setTimeout', 'clearTimeout', false);
              trackCallbacks('timer ', 'setInterval', 'clearInterval', true);

              const trackOperations = (type, methodName, endEvents) => {
                const start = type.prototype[methodName];
                type.prototype[methodName] = function (...values) {
                  const result = start.apply(this, values), target = result ?? this;
                  pendingDelays.set(target, 0);
                  for (const event of endEvents) target.addEventListener(event, () => pendingDelays.delete(target));
                  return result;
                };
              };
              trackOperations(IDBFactory, 'open', ['success', 'error']);
              trackOperations(IDBDatabase, 'transaction', ['complete', 'abort']);
              trackOperations(FileReader, 'readAsText', ['loadend']);

              return (maxDelayMs, timeoutMs) => new Promise((resolve, reject) => {
                const listPending = () => [...pendingDelays].filter(([, ms]) => ms <= maxDelayMs).map(([key]) => key);
                const timeout = startTimer(
                  () => reject(new Error(`Not idle after ${timeoutMs} ms. Pending: ${listPending()}`)), timeoutMs);
                const checkAfterFrame = () => requestFrame(() => startTimer(() => {
                  if (listPending().length > 0) return checkAfterFrame();
                  stopTimer(timeout);
                  resolve();
                }));
                checkAfterFrame();
              });
            })();
            """;

    private IdleTracker() {}
}
