// Serves one button for each name in BUTTONS, and notes its own doings in the file "journal".
const fs = require("node:fs");
const note = (text) => fs.appendFileSync("journal", `${text}\n`);
let count = 0;
const buttons = {
  throw: (response) => {
    console.error("TypeError: cart is undefined\n    at total (/app/cart.js:3:9)");
    response.statusCode = 500;
  },
  swallow: () => console.error(`RangeError: no stock for ${process.env.API_KEY}`),
  log: () => fs.appendFileSync("server.log", "2026-03-01 12:00:00 ERROR mail could not be sent\n"),
  flood: () => {
    const chatter = "all is well\n".repeat(5000);
    fs.writeSync(1, "TypeError: amid the flood\n");
    process.stdout.write(chatter);
  },
  die: () => {
    console.error("the pool is empty");
    process.exit(7);
  },
  // These fail only once, until the data is restored.
  memory: (response) => (response.statusCode = ++count === 1 ? 500 : 200),
  disk: (response) => {
    response.statusCode = fs.existsSync("data") ? 200 : 500;
    fs.writeFileSync("data", "");
  },
};
const page = process.env.BUTTONS.split(" ").map(
  (name) => `<button onclick="fetch('/${name}').catch(() => {})">${name}</button>`,
);
console.error("TypeError: this is printed at the start, and is no finding");
require("node:http")
  .createServer((request, response) => {
    buttons[request.url.slice(1)]?.(response);
    response.setHeader("Content-Type", "text/html").end(page.join(""));
  })
  .listen(process.argv[3] ?? process.env.PORT, "127.0.0.1", () => note("started"));
