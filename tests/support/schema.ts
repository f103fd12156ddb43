import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { loadSchema } from "../../schema/load.mjs";

const ajv = new Ajv({ strict: false, allErrors: true });
addFormats(ajv);

/** The schema lets replies gain members. Here, one that it does not describe is a failure. */
function closeObjects(node: any) {
  if (typeof node !== "object" || node === null) return;
  if (node.properties && [node.type].flat().includes("object")) node.additionalProperties ??= false;
  Object.values(node).forEach(closeObjects);
}

/** With the tests' own expansion, which one of their servers knows. */
const documents: Record<string, any> = loadSchema(["tests/expansion/schema.yaml"]);
for (const [file, document] of Object.entries(documents)) {
  closeObjects(document);
  ajv.addSchema(document, file);
}

/** Each route of openapi.yaml, such as `GET /games/{id}`. */
export const routes = Object.entries<any>(documents["openapi.yaml"].paths).flatMap(
  ([path, item]) => {
    const [file, pointer] = item.$ref?.split("#") ?? [];
    const operations = file ? follow(documents[file], pointer) : item;
    return ["get", "put", "post", "patch", "delete"]
      .filter((method) => operations[method])
      .map((method) => ({
        name: `${method.toUpperCase()} ${path}`,
        pattern: new RegExp(`^${method.toUpperCase()} ${path.replace(/{\w+}/g, "[^/]+")}$`),
        id: operations[method].operationId,
        body: operations[method].requestBody?.content?.["application/json"]?.schema,
        responses: operations[method].responses,
        file: file ?? "openapi.yaml",
      }));
  },
);

function follow(document: any, pointer: string) {
  return pointer
    .split("/")
    .slice(1)
    .reduce((node, key) => node[key.replaceAll("~1", "/")], document);
}

function check(validate: any, value: unknown, what: string) {
  if (validate(value)) return;
  throw new Error(`${what} breaks the schema: ${JSON.stringify(validate.errors.slice(0, 3))}`);
}

/** `name` is such as `formats.yaml#/$defs/Record`. */
export function checkAgainst(name: string, value: unknown) {
  check(ajv.getSchema(name), value, name);
}

const compiled = new Map<unknown, unknown>();

function compile(schema: object, file?: string) {
  if (!compiled.has(schema)) {
    const absolute = JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"${file}#`);
    compiled.set(schema, ajv.compile(JSON.parse(absolute)));
  }
  return compiled.get(schema);
}

export function checkReply(request: string, status: number, type: string | null, body: any) {
  const what = `The reply ${status} to ${request}`;
  if (status >= 400) {
    if (type !== "application/problem+json") throw new Error(`${what} is ${type}`);
    if (body.status !== status) throw new Error(`${what} says that it is ${body.status}`);
    return checkAgainst("openapi.yaml#/components/schemas/Problem", body);
  }
  const route = routes.find(({ pattern }) => pattern.test(request.split("?")[0]));
  let response = route?.responses[status];
  if (!response) throw new Error(`${what} is not in the schema`);
  if (response.$ref) response = follow(documents["openapi.yaml"], response.$ref.split("#")[1]);
  if (!response.content && body === undefined) return;

  const schema = response.content?.[type?.split(";")[0] ?? ""]?.schema;
  if (!schema) throw new Error(`${what} may not be ${type}`);
  check(compile(schema, route?.file), body, what);
}

/** The example of a route's body, which the schema must take. */
export function checkExample({ id, body, file }: (typeof routes)[number]) {
  check(compile(body, file), documents["examples.yaml"][id], `The example for ${id}`);
}
