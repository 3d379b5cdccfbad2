// The web worker that runs a student's walker. It emulates the parts of a page that the walker uses,
// and handles the messages of WorkerSandbox.java. The outer block hides its names from the walker.
{
  const postReply = postMessage.bind(self);
  const importScript = importScripts.bind(self);
  const canvas = new OffscreenCanvas(1, 1);
  const { Event, encodeURIComponent } = self;
  // Key events bubble to the window in a page, so every target shares the worker's listeners.
  const listenerMethods = {
    addEventListener: addEventListener.bind(self),
    removeEventListener: removeEventListener.bind(self),
  };
  const pageDocument = {
    ...listenerMethods,
    body: { ...listenerMethods },
    querySelector: () => canvas,
  };
  let frameCallbacks = [];
  let remainingLogLines = 0;

  // Warm-up: a browser's first bitmap is slow, which must not count towards the student's timeout.
  canvas.getContext("2d").fillRect(0, 0, 1, 1);
  canvas.transferToImageBitmap().close();

  // Deletes every global outside this allowlist: storage, the network, workers and any future API.
  const allowedGlobals = new RegExp(
    "^(Object|Function|Array|String|Number|Boolean|Symbol|BigInt|Math|JSON|Date|RegExp|Promise|" +
      "Reflect|Proxy|Intl|(Weak)?(Map|Set)|\\w*Error|\\w+\\dArray|parse(Int|Float)|is(NaN|Finite)|" +
      "structuredClone|performance|(set|clear)(Timeout|Interval)|Path2D|console|self|globalThis|" +
      "(add|remove)EventListener|dispatchEvent)$",
  );
  for (let owner = self; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!allowedGlobals.test(name)) Reflect.deleteProperty(owner, name);
    }
  }

  // Formats value as a JavaScript literal, with at most maxDepth levels of 10 items each.
  const formatValue = (value, maxDepth = 3) => {
    if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
    if (typeof value !== "object" || value === null) return String(value);
    if (maxDepth === 0) return "…";
    const joinItems = (items, format) => items.slice(0, 10).map(format).join(", ");
    const formatItem = (item) => formatValue(item, maxDepth - 1);
    if (Array.isArray(value)) return `[${joinItems(value, formatItem)}]`;
    return `{${joinItems(Object.keys(value), (key) => `${key}: ${formatItem(value[key])}`)}}`;
  };

  const log = (...values) => {
    if (remainingLogLines-- <= 0) return;
    const texts = values.map((value) => (typeof value === "string" ? value : formatValue(value)));
    postReply({ kind: "log", text: texts.join(" ").slice(0, 200) });
  };

  // Runs source as a script. Its URL contains piece, the segment's index, which an error then reports.
  // It is a data: URL because WebKit does not load a blob: URL in a page that is opened from a disk.
  const loadSegment = (source, piece) => {
    postReply({ kind: "loading" });
    const encodedSource = encodeURIComponent(`self.$running();${source}`);
    importScript(`data:text/javascript;piece=${piece};charset=utf-8,${encodedSource}`);
  };

  const toNumberOrNull = (value) => (typeof value === "number" ? value : null);

  // Describes the return value of one test call. An empty field name selects the value itself.
  const createResultReply = (value, fields) => ({
    kind: "result",
    type: typeof value,
    text: formatValue(value).slice(0, 200),
    numbers: fields.map((name) => (name ? value?.[name] : value)).map(toNumberOrNull),
  });

  // One handler for each kind of message from the page.
  const messageHandlers = {
    run({ segments, calls, fields, maxLines }) {
      remainingLogLines = maxLines;
      segments.forEach(loadSegment);
      loadSegment(`self.trials = [${calls.map((call) => `() => ${call}`)}];`, "trials");
      for (const runTestCall of self.trials) {
        self.$running();
        postReply(createResultReply(runTestCall(), fields));
      }
      postReply({ kind: "finished" });
    },
    key({ type, code, key }) {
      const event = Object.assign(new Event(type), { code, key, preventDefault() {} });
      dispatchEvent(event);
      for (const target of [pageDocument.body, pageDocument, self]) target[`on${type}`]?.(event);
    },
    frame({ time, width, height, ratio }) {
      Object.assign(self, { innerWidth: width, innerHeight: height, devicePixelRatio: ratio });
      const due = frameCallbacks;
      frameCallbacks = [];
      due.forEach((callback) => callback(time));
      postReply({ kind: "painting" });
      const bitmap = due.length > 0 ? canvas.transferToImageBitmap() : null;
      const camera = typeof eye === "object" ? eye : null;
      const numbers = [camera?.x, camera?.y, camera?.z, camera?.yaw].map(toNumberOrNull);
      postReply({ kind: "frame", bitmap, numbers }, bitmap ? [bitmap] : []);
    },
  };

  const postError = (error, file = "", line = 0) =>
    postReply({ kind: "error", text: String(error).slice(0, 300), file: file.slice(0, 50), line });

  const handleMessage = ({ data }) => messageHandlers[data.kind](data);

  // In a page opened from a disk, WebKit's error events have no details. Its Error objects, unlike
  // Chromium's, have a line property, so there the exception is caught instead.
  const handleMessageAndCatch = (message) => {
    try {
      handleMessage(message);
    } catch (error) {
      postError(error, error?.sourceURL, error?.line);
    }
  };

  Object.assign(console, { log, info: log, warn: log, error: log, debug: log });
  // Restarts the page's timeout for the student's code.
  self.$running = () => postReply({ kind: "running" });
  self.window = self;
  self.document = pageDocument;
  self.requestAnimationFrame = (callback) => frameCallbacks.push(callback);
  addEventListener("error", (event) => {
    event.preventDefault();
    postError(event.message, event.filename, event.lineno);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    postError(event.reason);
  });
  addEventListener("message", "line" in new Error() ? handleMessageAndCatch : handleMessage);
  postReply({ kind: "ready" });
}
