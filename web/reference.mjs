// Turns schema/*.yaml into what the page at /reference shows. Its types are in
// src/reference/model.ts.

const root = "openapi.yaml";
const methods = ["get", "post", "put", "patch", "delete"];

/** For the routes written in openapi.yaml itself. Those of another file go under its title. */
const chapters = [
  [/^\/games\/{id}\/turns/, "Turns and orders"],
  [/^\/games/, "Games"],
  [/^\/(users|login|logout|me)\b/, "Accounts"],
  [/^/, "The server"],
];

/** Each $ref is made to name its file, so that it can be followed from anywhere. */
function withFullRefs([file, document]) {
  const named = (key, value) => (key === "$ref" && value.startsWith("#") ? file + value : value);
  return [file, JSON.parse(JSON.stringify(document), named)];
}

function resolved(documents, node) {
  if (!node.$ref) return node;
  const [file, pointer] = node.$ref.split("#");
  const keys = pointer.split("/").slice(1);
  const target = keys.reduce(
    (parent, key) => parent?.[decodeURIComponent(key).replaceAll("~1", "/")],
    documents[file],
  );
  if (!target) throw new Error(`The schema has no ${node.$ref}`);
  return resolved(documents, target);
}

/** A schema in a few words. A named type is written <Name>, and becomes a link. */
function shapeOf(schema) {
  if (schema.$ref) return `<${schema.$ref.split("/").at(-1)}>`;
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.allOf) return schema.allOf.map(shapeOf).join(" & ");
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return choices.map(shapeOf).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(shapeOf).join(", ")}]`;
  const inWords = (type) =>
    type === "array" && schema.items ? `list of ${shapeOf(schema.items)}` : type;
  return [schema.type ?? "anything"].flat().map(inWords).join(" | ");
}

function limitsOf(schema) {
  const range = (least, most, unit) => {
    if (least === undefined) return most === undefined ? "" : `At most ${most}${unit}.`;
    return most === undefined ? `At least ${least}${unit}.` : `From ${least} to ${most}${unit}.`;
  };
  return [
    range(schema.minimum, schema.maximum, ""),
    range(schema.minLength, schema.maxLength, " characters"),
    schema.prefixItems ? "" : range(schema.minItems, schema.maxItems, " in the list"),
    schema.format === "date-time" ? "An RFC 3339 time." : "",
    schema.pattern ? `Matches \`${schema.pattern}\`.` : "",
  ];
}

function noteOf(schema, ...more) {
  return [...more, schema.description, ...limitsOf(schema)].filter(Boolean).join(" ");
}

/** Nested objects are flattened, with names such as `players[].seat`. */
function membersOf(schema, prefix = "") {
  if (schema.items) return membersOf(schema.items, `${prefix}[]`);
  return Object.entries(schema.properties ?? {}).flatMap(([key, member]) => {
    const name = prefix ? `${prefix}.${key}` : key;
    const required = schema.required?.includes(key) ?? false;
    return [
      { name, shape: shapeOf(member), required, note: noteOf(member) },
      ...membersOf(member, name),
    ];
  });
}

function bodyOf(name, { description = "", content = {} }) {
  const forms = Object.entries(content).map(([type, { schema = {} }]) =>
    type.endsWith("json") ? shapeOf(schema) : type,
  );
  const schema = Object.values(content)[0]?.schema ?? {};
  return { name, shape: forms.join(" | "), note: description, members: membersOf(schema) };
}

function routeOf(documents, path, method, item) {
  const operation = item[method];
  const security = operation.security ?? documents[root].security;
  const base = (item.servers ?? documents[root].servers)[0].url.replace(/\/$/, "");
  const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map((one) =>
    resolved(documents, one),
  );
  const replies = Object.entries(operation.responses ?? {}).filter(
    ([status]) => status !== "default",
  );
  return {
    method: method.toUpperCase(),
    path: base + path,
    summary: operation.summary ?? "",
    note: operation.description ?? "",
    open: security.length === 0 || security.some((way) => Object.keys(way).length === 0),
    example: JSON.stringify(documents["examples.yaml"][operation.operationId]),
    parameters: parameters
      .filter((parameter) => parameter.in !== "path")
      .map(({ name, in: place, required = false, description, schema = {} }) => ({
        name: place === "query" ? `?${name}` : `${name}:`,
        shape: shapeOf(schema),
        required,
        note: noteOf(schema, description),
      })),
    bodies: [
      ...(operation.requestBody
        ? [bodyOf("Body", resolved(documents, operation.requestBody))]
        : []),
      ...replies.map(([status, reply]) => bodyOf(status, resolved(documents, reply))),
    ],
  };
}

export function describeApi(schema) {
  const documents = Object.fromEntries(Object.entries(schema).map(withFullRefs));
  const byChapter = new Map();
  for (const [path, entry] of Object.entries(documents[root].paths)) {
    const title =
      documents[entry.$ref?.split("#")[0]]?.title ??
      chapters.find(([pattern]) => pattern.test(path))[1];
    const item = resolved(documents, entry);
    const routes = methods
      .filter((way) => item[way])
      .map((way) => routeOf(documents, path, way, item));
    byChapter.set(title, [...(byChapter.get(title) ?? []), ...routes]);
  }

  const named = Object.values(documents).flatMap((document) =>
    Object.entries(document.$defs ?? document.components?.schemas ?? {}),
  );
  return {
    note: documents[root].info.description,
    chapters: [...byChapter].map(([title, routes]) => ({ title, routes })),
    types: named
      .filter(([, schema]) => !schema.$ref)
      .map(([name, schema]) => ({
        name,
        shape: shapeOf(schema),
        note: noteOf(schema),
        members: membersOf(schema),
      }))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
  };
}
