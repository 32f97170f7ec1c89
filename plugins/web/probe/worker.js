// Runs first in every worker. The driver has made a function by which to tell Go of a blocked socket.
import { guardSockets } from "./sockets.js";

guardSockets((address) => /** @type {any} */ (globalThis)[CONFIG.name]?.(address));
