// Flattens an OpenAPI document into what the reference page lists.

interface Schema {
  readonly $ref?: string;
  readonly type?: string | string[];
  readonly description?: string;
  readonly example?: unknown;
  readonly enum?: unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: Schema;
  readonly anyOf?: Schema[];
  readonly properties?: Record<string, Schema>;
  readonly required?: string[];
}

interface Content {
  readonly description?: string;
  readonly content?: Record<string, { schema?: Schema }>;
}

interface RawOperation {
  readonly summary?: string;
  readonly description?: string;
  readonly security?: Record<string, unknown>[];
  readonly parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  readonly requestBody?: Content;
  readonly responses: Record<string, Content>;
}

export interface ApiDocument {
  readonly info: { description?: string };
  readonly paths?: Record<string, object>;
  readonly components?: { schemas?: object };
}

export interface Field {
  readonly name: string;
  readonly type: string;
  readonly optional: boolean;
  readonly description: string;
}

export interface Operation {
  readonly method: string;
  readonly path: string;
  /** With example values in it, but for an ID, which no example could know. */
  readonly examplePath: string;
  readonly summary: string;
  readonly description: string;
  /** The first credential that it takes, if any. */
  readonly credential: string | undefined;
  /** Those of its query and its headers. */
  readonly options: Field[];
  readonly body: Field[];
  readonly exampleBody: unknown;
  readonly status: string;
  readonly reply: Field[];
  readonly errors: string;
}

export function outline(document: ApiDocument): Operation[] {
  const named = (document.components?.schemas ?? {}) as Record<string, Schema>;
  const resolve = (schema: Schema): Schema => named[schema.$ref?.split("/").at(-1) ?? ""] ?? schema;

  const typeOf = (reference: Schema): string => {
    const schema = resolve(reference);
    if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
    if (schema.enum) return schema.enum.join(" | ");
    if (schema.items) return `list of ${typeOf(schema.items)}`;
    const range = schema.maximum === undefined ? "" : `, ${schema.minimum} to ${schema.maximum}`;
    return [schema.type ?? "any"].flat().join(" or ") + range;
  };
  const toField = (name: string, schema: Schema, optional: boolean): Field => ({
    name,
    type: typeOf(schema),
    optional,
    description: schema.description ?? "",
  });
  const fieldsOf = (reference: Schema, prefix = ""): Field[] => {
    const schema = resolve(reference);
    if (schema.anyOf) return schema.anyOf.flatMap((choice) => fieldsOf(choice, prefix));
    if (schema.items) return fieldsOf(schema.items, prefix.replace(/\.$/, "[]."));
    return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
      toField(prefix + name, property, !schema.required?.includes(name)),
      ...fieldsOf(property, `${prefix}${name}.`),
    ]);
  };
  /** The fields that it needs, or else one to change. A server's default variant may be any. */
  const exampleOf = (reference: Schema): unknown => {
    const {
      example,
      enum: choices,
      minimum,
      items,
      properties,
      required = [],
    } = resolve(reference);
    if (!properties) return example ?? (items ? [exampleOf(items)] : (choices?.[0] ?? minimum));
    const fields = Object.entries(properties);
    const shown =
      required.length > 0
        ? fields.filter(([name]) => required.includes(name) || name === "variant")
        : fields.filter(([, field]) => field.example !== undefined).slice(-1);
    return Object.fromEntries(
      shown.map(([name, field]) => [name, exampleOf(field) ?? name.toUpperCase()]),
    );
  };
  const jsonOf = (part?: Content): Schema => part?.content?.["application/json"]?.schema ?? {};

  return Object.entries(document.paths ?? {}).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, RawOperation>).map(([method, operation]) => {
      const status = Object.keys(operation.responses)[0] ?? "";
      const { parameters = [] } = operation;
      return {
        method: method.toUpperCase(),
        path,
        examplePath: path.replace(/\{(?!id)(\w+)\}/g, (_, name) =>
          String(parameters.find((parameter) => parameter.name === name)?.schema.example),
        ),
        summary: operation.summary ?? "",
        description: operation.description ?? "",
        credential: operation.security?.flatMap((choice) => Object.keys(choice))[0],
        options: parameters
          .filter((parameter) => parameter.in !== "path")
          .map(({ name, in: place, schema, required }) =>
            toField(place === "header" ? `${name}:` : `?${name}=`, schema, !required),
          ),
        body: fieldsOf(jsonOf(operation.requestBody)),
        exampleBody: exampleOf(jsonOf(operation.requestBody)),
        status,
        reply: fieldsOf(jsonOf(operation.responses[status])),
        errors: operation.responses.default?.description ?? "",
      };
    }),
  );
}
