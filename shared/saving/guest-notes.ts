// What a change means when it makes guests of a platform's callers.
import { labelOfKey } from '../catalog/labels';
import { tellsPeopleApart } from '../catalog/parts';
import { ownersOf } from '../config/settings';
import type { Draft } from '../contract/intents';
import type { Note } from '../contract/views';
import { onlySomeNotes } from '../explain/parts';
import { botServing, openProfileIn } from '../gates/gateways';
import { soleListedPerson } from '../gates/senders';
import type { Profile } from '../home/profiles';
import { say } from '../messages';
import { targetTools } from '../plan/target';
import { pickedBy } from '../plan/locks';
import type { Plan } from '../plan/plan';
import { skillMenuNote } from '../powers/skill-menus';
import type { ResolvedConfig } from '../resolve/installation';
import { hasGuests } from '../resolve/limits';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { quiet } from '../views/notes';

/** The platforms on which some column gets guests by this plan. */
function newlyShared({ before, after }: Plan): string[] {
  const hasAny = (config: ResolvedConfig, key: string) => hasGuests(config, config.on(key));
  const keys = [...after.platforms, ...after.parts].filter((key) => hasAny(after, key) && !hasAny(before, key));
  return [...new Set(keys.map((key) => after.column(key).platform))];
}

/** Asks who the owners are when a platform has none, since the user would otherwise become a guest of their own bot. */
function ownerNotes(profiles: readonly Profile[], config: ResolvedConfig, key: string): Note[] {
  if (!tellsPeopleApart(key) || ownersOf(config.data, key).length > 0) return [];
  const open = openProfileIn(profiles);
  const bot = open && botServing(profiles, open, key);
  const sole = bot && soleListedPerson(bot);
  const platform = labelOfKey(key);
  if (sole !== undefined) return quiet(true, say('review.sole-owner', { platform, id: sole }));
  const loss = say('review.no-owners', { platform });
  return [
    { tone: 'warning', message: say('review.name-owners', { loss, key }), asksForOwners: { platform: key, loss } },
  ];
}

/**
 * Warns of the tools that the user asks a chat to have, but that "Everyone else" still withholds there. It uses the
 * draft, so it warns even if nothing changes.
 */
function onlySomeNotesOn({ after }: Plan, draft: Draft): Note[] {
  const wanted = new Map<string, ToolSet>();
  const want = (key: string, tools: ToolSet) => wanted.set(key, (wanted.get(key) ?? NONE) | tools);
  for (const intent of draft) {
    if (intent.kind === 'lock') want(intent.column, pickedBy(after, intent));
    if (intent.kind === 'switch' && intent.on)
      for (const key of intent.columns) want(key, targetTools(after, intent.target));
  }
  return [...wanted].flatMap(([key, tools]) => onlySomeNotes(after, key, tools));
}

export function guestNotes(profiles: readonly Profile[], plan: Plan, draft: Draft): Note[] {
  const platforms = newlyShared(plan);
  const open = openProfileIn(profiles);
  const menus = platforms.flatMap((platform) => (open && skillMenuNote(open, platform)) ?? []);
  return [
    ...platforms.flatMap((platform) => ownerNotes(profiles, plan.after, platform)),
    ...onlySomeNotesOn(plan, draft),
    ...quiet(platforms.length > 0, say('review.guests')),
    ...menus.flatMap((menu) => quiet(true, menu)),
  ];
}
