// node openapi.js TITLE THING... prints an API that lists, adds, reads, changes and deletes each thing.
const [title, ...things] = process.argv.slice(2);

const statuses = { type: "string", enum: ["open", "closed"] };
const properties = { name: { type: "string" }, amount: { type: "number" }, status: statuses };

/** @param {string} thing */
function pathsOf(thing) {
  const content = { "application/json": { schema: { $ref: `#/components/schemas/${thing}` } } };
  /** @param {string} summary */
  const operation = (summary, more = {}) => ({
    summary,
    tags: [thing],
    responses: { 200: { description: "OK", content } },
    ...more,
  });
  return {
    [`/${thing}s`]: {
      get: operation(`List ${thing}s`, { parameters: [{ name: "status", in: "query", schema: statuses }] }),
      post: operation(`Add ${thing}`, { requestBody: { content } }),
    },
    [`/${thing}s/{id}`]: {
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
      get: operation(`Read ${thing}`),
      put: operation(`Change ${thing}`, { requestBody: { content } }),
      delete: operation(`Delete ${thing}`),
    },
  };
}

const api = {
  openapi: "3.0.3",
  info: { title: `${title} API`, version: "1.0" },
  servers: [{ url: "/api" }],
  security: [{ key: [] }],
  paths: Object.assign({}, ...things.map(pathsOf)),
  components: {
    schemas: Object.fromEntries(things.map((thing) => [thing, { type: "object", required: ["name"], properties }])),
    securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } },
  },
};
console.log(JSON.stringify(api));
