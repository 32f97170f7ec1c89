// Work of the app's that is neither a timer nor seen on the network.
import { apply, listen, wrap } from "./natives.js";

export const work = {
  /** Reads of bodies, files and databases that have not finished. */
  pending: 0,
  /** Counts messages, by which schedulers queue their tasks. */
  messages: 0,
  /** A request or a navigation was begun, of which Go knows more. */
  requested: false,
  /** How many frames must be drawn, to deliver events that come only with one. */
  frames: 0,
  /** The page watches what comes into view. */
  watchesView: false,
  /** @type {(() => void) | null} */
  onFinish: null,
};

/** What comes into view is told after the frame that shows it, so it takes a second. @param {boolean} [ofView] */
export function needFrame(ofView = false) {
  work.frames = Math.max(work.frames, ofView ? 2 : 1);
}

/** @returns {() => void} what ends the work */
export function begin() {
  work.pending++;
  let open = true;
  return () => {
    if (open) work.pending = Math.max(0, work.pending - 1);
    open = false;
    work.onFinish?.();
  };
}

/** @param {any} owner @param {string} names @param {(self: any, result: any) => unknown} after */
function afterEach(owner, names, after) {
  for (const name of names.split(" ")) {
    wrap(owner, name, (original, self, args) => {
      const result = apply(original, self, args);
      return after(self, result) ?? result;
    });
  }
}

export function watchWork() {
  /** The derived promise is handed on, so that an unhandled rejection stays one. @param {unknown} _ @param {Promise<unknown>} promise */
  const tracked = (_, promise) => promise.finally(begin());
  afterEach(Response.prototype, "json text blob arrayBuffer formData", tracked);
  afterEach(Blob.prototype, "text arrayBuffer", tracked);
  afterEach(navigator.mediaDevices && MediaDevices.prototype, "getUserMedia", tracked);
  afterEach(FileReader.prototype, "readAsText readAsDataURL readAsArrayBuffer", (reader) =>
    listen(reader, "loadend", begin()),
  );
  /** @param {EventTarget} target @param {string[]} types */
  const untilAny = (target, types) => {
    const end = begin();
    for (const type of types) listen(target, type, end);
  };
  afterEach(IDBFactory.prototype, "open", (_, request) => untilAny(request, ["success", "error", "blocked"]));
  afterEach(IDBDatabase.prototype, "transaction", (_, transaction) => untilAny(transaction, ["complete", "abort"]));

  for (const owner of [MessagePort.prototype, window]) afterEach(owner, "postMessage", () => void work.messages++);
  const requested = () => {
    work.requested = true;
  };
  afterEach(window, "fetch", requested);
  afterEach(XMLHttpRequest.prototype, "send", requested);
  afterEach(ResizeObserver.prototype, "observe", () => needFrame());
  afterEach(IntersectionObserver.prototype, "observe", () => {
    work.watchesView = true;
    needFrame(true);
  });
  // A dialog's close event, too, comes with the next frame.
  afterEach(HTMLDialogElement.prototype, "close", () => needFrame());
}
