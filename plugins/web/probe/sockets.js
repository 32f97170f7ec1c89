// Sockets do not pass through the browser's request interception, so pages and workers hold them to the scope here.
const { Proxy, URL } = globalThis;
const { construct } = Reflect;

/** @param {URL} url */
export function isOwn(url) {
  const origin = url.origin.replace(/^ws/, "http");
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname) || CONFIG.origins.includes(origin);
}

/** @param {(address: string) => void} onBlocked */
export function guardSockets(onBlocked) {
  const scope = /** @type {any} */ (globalThis);
  for (const [name, scheme] of [
    ["WebSocket", "wss"],
    ["WebSocketStream", "wss"],
    ["WebTransport", "https"],
  ]) {
    if (!scope[name]) continue;
    scope[name] = scope[name].prototype.constructor = new Proxy(scope[name], {
      construct(real, [address, ...rest], target) {
        const url = new URL(address, location.href);
        if (isOwn(url)) return construct(real, [address, ...rest], target);
        onBlocked(url.href);
        // Browsers refuse port 1 without trying it, so the app sees a socket that fails to connect.
        return construct(real, [`${scheme}://localhost:1`, ...rest], target);
      },
    });
  }
}
