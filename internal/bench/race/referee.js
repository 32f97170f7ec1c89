// A reverse proxy that scores any explorer the same way, from the app's side.
//
//   node referee.js UPSTREAM_PORT PORT
//
// It notes when each block of the app's script files first ran, when each shape of request (method,
// path, parameter names) first arrived, and when each distinct uncaught error first fired.
// GET /__referee returns those times, in seconds since the first request, and DELETE forgets them.
import http from "node:http";
import net from "node:net";
import { markPage, markScript } from "./marks.js";

/** @typedef {{ blocks: number[], requests: number[], errors: Record<string, number> }} Score */

const [upstreamPort, port] = process.argv.slice(2).map(Number);
const firstSeen = { blocks: new Map(), requests: new Map(), errors: new Map() };
/** @type {number | undefined} */
let start;

/**
 * @param {keyof Score} kind
 * @param {string | number} key
 */
function note(kind, key) {
  if (start && !firstSeen[kind].has(key)) firstSeen[kind].set(key, (Date.now() - start) / 1000);
}

/** @param {http.IncomingMessage} stream */
const read = async (stream) => Buffer.concat(await stream.toArray()).toString();

/**
 * @param {http.IncomingMessage} request
 * @returns {Promise<Score | undefined>}
 */
async function answerOwn(request) {
  if (request.method === "POST") {
    const { blocks, errors } = JSON.parse(await read(request));
    for (const block of blocks) note("blocks", block);
    for (const error of errors) note("errors", error.replace(/\d+/g, "N").slice(0, 80));
  } else if (request.method === "DELETE") {
    // The marked scripts are kept, so that a warm-up costs no contestant time.
    for (const times of Object.values(firstSeen)) times.clear();
    start = undefined;
  } else {
    const { blocks, requests, errors } = firstSeen;
    return { blocks: [...blocks.values()], requests: [...requests.values()], errors: Object.fromEntries(errors) };
  }
}

/** @param {http.IncomingMessage} request */
function shapeOf(request) {
  const url = new URL(request.url ?? "/", "http://app");
  const names = [...new Set(url.searchParams.keys())].sort();
  return `${request.method} ${url.pathname.replace(/[0-9a-f]*\d[0-9a-f]*/g, "N")}?${names}`;
}

/** @type {http.RequestListener} */
function forward(request, response) {
  start ??= Date.now();
  const headers = { ...request.headers, "accept-encoding": "identity" };
  const options = { host: "127.0.0.1", port: upstreamPort, method: request.method, path: request.url, headers };
  const upstream = http.request(options, async (reply) => {
    const [status, type] = [reply.statusCode ?? 502, reply.headers["content-type"] ?? ""];
    if (status !== 404 && !/javascript|css|image|font/.test(type)) note("requests", shapeOf(request));
    delete reply.headers["content-security-policy"];
    if (!/html|javascript/.test(type) || status === 304) return reply.pipe(response.writeHead(status, reply.headers));
    delete reply.headers["content-length"];
    const body = await read(reply).catch(() => "");
    const marked = type.includes("html") ? markPage(body, firstSeen.blocks.keys()) : markScript(body);
    response.writeHead(status, reply.headers).end(marked);
  });
  upstream.on("error", () => response.destroy());
  request.pipe(upstream);
}

/**
 * @param {http.IncomingMessage} request
 * @param {import("node:stream").Duplex} socket
 */
function tunnel(request, socket) {
  const upstream = net.connect(upstreamPort, "127.0.0.1");
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  upstream.write(`${request.method} ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
  socket.on("error", () => upstream.destroy());
  upstream.on("error", () => socket.destroy());
  socket.pipe(upstream).pipe(socket);
}

http
  .createServer((request, response) => {
    if (request.url !== "/__referee") return forward(request, response);
    answerOwn(request).then(
      (score) => response.end(JSON.stringify(score)),
      () => response.destroy(),
    );
  })
  .on("upgrade", tunnel)
  .listen(port, "127.0.0.1");
