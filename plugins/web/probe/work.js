// Work of the app's that is neither a timer nor seen on the network.
import { apply, listen, wrap } from "./natives.js";

export const work = {
  /** Reads of bodies, files and databases that have not finished. */
  pending: 0,
  /** Counts messages, by which schedulers queue their tasks. */
  messages: 0,
  /** A request or a navigation was begun, of which Go knows more. */
  requested: false,
  /** Something is waiting that only a drawn frame delivers. */
  needsFrame: false,
  /** The page watches what comes into view. */
  watchesView: false,
  /** @type {(() => void) | null} */
  onFinish: null,
};

function begin() {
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
  afterEach(FileReader.prototype, "readAsText readAsDataURL readAsArrayBuffer", (reader) => listen(reader, "loadend", begin()));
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
  afterEach(ResizeObserver.prototype, "observe", () => {
    work.needsFrame = true;
  });
  afterEach(IntersectionObserver.prototype, "observe", () => {
    work.needsFrame = work.watchesView = true;
  });
  // A dialog's close event, too, comes with the next frame.
  afterEach(HTMLDialogElement.prototype, "close", () => {
    work.needsFrame = true;
  });
}
