// node static.js FOLDER PORT serves the folder's files, and a stub answer to any request under /api/.
import { readFile } from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const [root, port] = process.argv.slice(2);

/** @type {Record<string, string>} */
const types = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  css: "text/css",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
};

http
  .createServer(async ({ method, url = "/" }, response) => {
    /** @type {(status: number, type: string, body: string | Buffer) => void} */
    const send = (status, type, body) =>
      response.writeHead(status, { "Content-Type": types[type] ?? "application/octet-stream" }).end(body);
    try {
      const name = path.normalize(decodeURIComponent(url.split("?")[0])).replace(/\/$/, "/index.html");
      if (name.startsWith("/api/")) return send(200, "json", JSON.stringify({ method, path: name }));
      send(200, path.extname(name).slice(1), await readFile(path.join(root, path.join("/", name))));
    } catch {
      send(404, "html", "Not found");
    }
  })
  .listen(Number(port), "127.0.0.1");
