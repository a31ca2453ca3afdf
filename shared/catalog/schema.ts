import * as z from 'zod/mini';
import { RULES_SINCE, type Catalog } from './catalog';

const names = z.array(z.string());
const byName = <Entry extends z.ZodMiniType>(entry: Entry) => z.record(z.string(), entry);

export const catalogSchema: z.ZodMiniType<Catalog> = z.object({
  hermesVersion: z.string(),
  coreTools: names,
  tools: byName(
    z.object({
      toolset: z.string(),
      schemaBytes: z.number(),
      description: z.optional(z.string()),
      unknownCheck: z.optional(z.boolean()),
    }),
  ),
  toolsets: byName(
    z.object({ static: z.boolean(), tools: names, includes: names, posture: z.boolean(), onlyOn: z.optional(names) }),
  ),
  configurable: names,
  pluginToolsets: names,
  defaultOff: names,
  recentlyShipped: names,
  restrictedTo: byName(names),
  legacyNames: byName(names),
  platforms: byName(z.object({ defaultToolset: z.string(), plugin: z.boolean() })),
  mcpTools: z.optional(byName(names)),
  deferredCoreTools: z.optional(names),
  separatePlugins: z.optional(byName(z.object({ tools: byName(z.number()), platform: z.boolean() }))),
  rules: z.optional(z.partialRecord(z.enum(Object.keys(RULES_SINCE)), z.boolean())),
});
