import * as z from 'zod/mini';

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** As a client writes or reads it: before any transform, and open to more fields. */
export function jsonSchemaOf(schema: z.ZodMiniType): JsonSchema {
  const json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', override: describeRefinements });
  return { ...json, $schema: undefined };
}

/** JSON Schema cannot state a refinement, so the message that refuses a value says what is wanted. */
function describeRefinements({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }): void {
  for (const { _zod: check } of zodSchema._zod.def.checks ?? []) {
    const rule = check.def.check === 'custom' && check.def.error?.(undefined as never);
    if (typeof rule === 'string' && /^(must|needs) /.test(rule)) jsonSchema.description = `It ${rule}.`;
  }
}
