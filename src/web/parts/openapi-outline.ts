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
  readonly tags?: string[];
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
  readonly example: unknown;
}

export interface Operation {
  readonly tag: string;
  readonly method: string;
  readonly path: string;
  readonly summary: string;
  readonly description: string;
  /** The credential that it cannot do without, if any. */
  readonly needs: string | undefined;
  readonly query: Field[];
  readonly body: Field[];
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
    example: schema.example,
  });
  const fieldsOf = (reference: Schema | undefined, prefix = ""): Field[] => {
    const schema = resolve(reference ?? {});
    if (schema.anyOf) return schema.anyOf.flatMap((choice) => fieldsOf(choice, prefix));
    if (schema.items) return fieldsOf(schema.items, prefix.replace(/\.$/, "[]."));
    return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
      toField(prefix + name, property, !schema.required?.includes(name)),
      ...fieldsOf(property, `${prefix}${name}.`),
    ]);
  };
  const jsonFields = (part?: Content): Field[] =>
    fieldsOf(part?.content?.["application/json"]?.schema);

  return Object.entries(document.paths ?? {}).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, RawOperation>).map(([method, operation]) => {
      const status = Object.keys(operation.responses)[0] ?? "";
      return {
        tag: operation.tags?.[0] ?? "",
        method: method.toUpperCase(),
        path,
        summary: operation.summary ?? "",
        description: operation.description ?? "",
        needs: Object.keys(operation.security?.[0] ?? {})[0],
        query: (operation.parameters ?? [])
          .filter((parameter) => parameter.in === "query")
          .map(({ name, schema, required }) => toField(name, schema, !required)),
        body: jsonFields(operation.requestBody),
        status,
        reply: jsonFields(operation.responses[status]),
        errors: operation.responses.default?.description ?? "",
      };
    }),
  );
}
