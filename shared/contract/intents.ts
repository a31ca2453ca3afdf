import * as z from 'zod/mini';

export const nothing = z.strictObject({});
export const name = z.string().check(z.minLength(1), z.maxLength(1000));
export const names = z.array(name).check(z.maxLength(5000));

/** A row of the matrix (`file`, `mcp-github`), a bundle (`safe`), or a tool under Hermes' name for it. */
export const target = z.strictObject({ kind: z.enum(['toolset', 'tool']), name });

const path = z.array(z.string());
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const value = z.optional(z.union([scalar, z.array(scalar)]));
/**
 * Sets one key of the config, or removes it if `value` is absent. `was` is the value that it replaced when it was first
 * previewed.
 */
const edit = z.strictObject({ path, value, was: value });

/** The way back to the exact text from before a save. See `TextUndo`. */
export const textUndo = z.strictObject({
  length: z.number(),
  pieces: z.array(z.union([z.string(), z.tuple([z.number(), z.number()])])),
});

const pinnedChange = z.strictObject({ columns: names, gained: z.array(name), lost: z.array(name) });
/**
 * The schema of one kind of intent. The first preview pins an intent to the ticks that it changed, which stored drafts
 * keep under the key `seen`.
 */
const intentOf = <Shape extends z.core.$ZodShape>(shape: Shape) =>
  z.strictObject({ ...shape, seen: z.optional(z.array(pinnedChange)) });

/**
 * For tools that are blocked everywhere: leave them off, or unblock them on these columns only. The other platforms
 * then stay without them through their lists, or through the plugin. Without a choice, the intent is refused.
 */
const ifBlocked = z.optional(z.enum(['skip', 'unblock', 'unblock-by-plugin']));

const intent = z.discriminatedUnion('kind', [
  /** Switches tools plainly on or off: one that is switched on no longer needs approval. */
  intentOf({ kind: z.literal('switch'), target, columns: names, on: z.boolean(), ifBlocked }),
  /** Switches tools on, with each call needing an owner's approval. */
  intentOf({ kind: z.literal('approval'), target, columns: names, ifBlocked }),
  /** `unblocked` lets each platform's own list decide again; `on` also adds it to each. */
  intentOf({ kind: z.literal('everywhere'), target, to: z.enum(['blocked', 'unblocked', 'on']) }),
  intentOf({ kind: z.literal('reset'), column: name }),
  intentOf({ kind: z.literal('preset'), column: name, preset: name }),
  intentOf({ kind: z.literal('copy'), column: name, from: name }),
  /** Locks a column on what it has, or on `only` these. */
  intentOf({
    kind: z.literal('lock'),
    column: name,
    only: z.optional(z.array(target)),
    /** If given, MCP servers and kanban are switched off, except for these targets, which stay as they are. */
    extras: z.optional(z.array(target)),
    /** The tools that the lock keeps in each column. The first preview fills this in, to pin the intent. */
    kept: z.optional(z.array(z.strictObject({ column: name, tools: z.array(name) }))),
  }),
  intentOf({ kind: z.literal('unlock'), column: name }),
  /** Replaces a platform's owners, who are the people that its "Everyone else" column leaves out. */
  intentOf({ kind: z.literal('owners'), column: name, ids: names }),
  /** Replaces the people in a list, whose column is `<platform>/people/<name>`. No ids removes it, with its limits. */
  intentOf({ kind: z.literal('people'), column: name, ids: names }),
  /** Replaces the folders that a column's file tools may reach. Without `folders` they may reach any. */
  intentOf({
    kind: z.literal('folders'),
    column: name,
    folders: z.optional(z.strictObject({ read: names, write: names })),
  }),
  /** Replaces the chat commands that a column's guests keep besides those that every guest has. */
  intentOf({ kind: z.literal('commands'), column: name, names }),
  /** Leaves these columns only the tools of an MCP server's row that claim to read, and none that it adds later. */
  intentOf({ kind: z.literal('read-only'), row: name, columns: names }),
  intentOf({ kind: z.literal('plugin'), action: z.enum(['install', 'remove']) }),
  /** Creates a custom toolset, or with `replaces` edits or renames one. */
  intentOf({ kind: z.literal('save-custom'), name, members: names, replaces: z.optional(name) }),
  intentOf({ kind: z.literal('delete-custom'), name }),
  /** Writes tool settings as given, whatever that switches: a finding's fix, or a save restored. */
  intentOf({
    kind: z.literal('edit'),
    edits: z.array(edit),
    dropDuplicates: z.optional(z.array(path)),
    /** A list item that the edits only rename, so that it keeps its comments in the file. */
    rename: z.optional(z.strictObject({ from: z.string(), to: z.string() })),
    textUndo: z.optional(textUndo),
    /** For History: the id of the save that these edits undo, or `LAST_ACCEPTED`. */
    restores: z.optional(name),
    /** True if the plugin's files must be installed again along with the restored settings. */
    needsPlugin: z.optional(z.boolean()),
  }),
]);

export const draft = z.array(intent).check(z.maxLength(5000));

export type Target = Readonly<z.infer<typeof target>>;
export type PinnedChange = Readonly<z.infer<typeof pinnedChange>>;
/** One thing that the user asked for. A draft is a list of them, replayed on the file as it is now. */
export type Intent = Readonly<z.infer<typeof intent>>;
export type IntentOf<Kind extends Intent['kind']> = Extract<Intent, { kind: Kind }>;
export type Draft = Intent[];
