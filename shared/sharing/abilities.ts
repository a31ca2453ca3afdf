// The rows of "Share this bot": a platform's tools, grouped by what they let a person do.
import { nameLabels, toolsetDescription } from '../catalog/labels';
import type { Target } from '../contract/intents';
import type { Level } from '../contract/options';
import type { SharingCell, SharingRow } from '../contract/sharing';
import { say, sentences, type Message, type MessageId } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { approvalOn } from '../resolve/limits';
import { toolsNeeding } from '../resolve/needs';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';

export interface Ability extends Omit<SharingRow, 'isMain' | 'remarks'> {
  readonly remark?: Message;
  /** Those of its tools that the platform has. */
  readonly tools: ToolSet;
  /** True for what people who share a bot often give. */
  readonly isCommon: boolean;
}

interface Definition {
  readonly id: string;
  readonly label: MessageId;
  readonly toolsets?: readonly string[];
  readonly tools?: readonly string[];
  readonly files?: Ability['files'];
}

/** The id of the ability that a newly shared bot gives everyone. */
export const WEB = 'web';
export const REMINDERS = 'reminders';

const COMMON: readonly Definition[] = [
  { id: WEB, label: 'share.row.web', toolsets: ['web'] },
  { id: 'media', label: 'share.row.media', toolsets: ['image_gen', 'tts'] },
  { id: REMINDERS, label: 'share.row.reminders', toolsets: ['cronjob'] },
  { id: 'see-home', label: 'share.row.see-home', tools: ['ha_get_state', 'ha_list_entities', 'ha_list_services'] },
  { id: 'control-home', label: 'share.row.control-home', tools: ['ha_call_service'] },
  { id: 'read-files', label: 'share.row.read-files', tools: ['read_file', 'search_files'], files: 'read' },
];

const RARE: readonly Definition[] = [
  { id: 'write-files', label: 'share.row.write-files', tools: ['patch', 'write_file'], files: 'write' },
  { id: 'vision', label: 'share.row.vision', toolsets: ['vision'] },
  { id: 'videos', label: 'share.row.videos', toolsets: ['video_gen', 'bfl'] },
  { id: 'clarify', label: 'share.row.clarify', toolsets: ['clarify'] },
  { id: 'todo', label: 'share.row.todo', toolsets: ['todo'] },
  { id: 'delegation', label: 'share.row.delegation', toolsets: ['delegation'] },
  { id: 'browser', label: 'share.row.browser', toolsets: ['browser'] },
  { id: 'skills', label: 'share.row.skills', toolsets: ['skills'] },
  { id: 'memory', label: 'share.row.memory', toolsets: ['memory'] },
  { id: 'past-chats', label: 'share.row.past-chats', toolsets: ['session_search'] },
  { id: 'desktop', label: 'share.row.desktop', toolsets: ['computer_use'] },
  { id: 'code', label: 'share.row.code', toolsets: ['code_execution'] },
  { id: 'terminal', label: 'share.row.terminal', toolsets: ['terminal'] },
];

/** Each tool that the platform has is in one ability. A toolset that the tables above lack is an ability of its own. */
export function abilitiesOn(config: ResolvedConfig, platform: string): Ability[] {
  const { inventory } = config;
  const { chosen } = config.on(platform);
  function defined({ label, toolsets = [], tools = [], ...rest }: Definition, isCommon: boolean): Ability {
    const all = inventory.setOf(tools) | unionOf(toolsets, (name) => inventory.rows.get(name)?.set ?? NONE);
    return { ...rest, label: say(label), tools: all & chosen, isCommon };
  }
  const common = COMMON.map((each) => defined(each, true));
  const rare = RARE.map((each) => defined(each, false));
  const left = chosen & ~unionOf([...common, ...rare], ({ tools }) => tools);
  const others = inventory.rowsIn(left).map(({ name, kind, server, set }): Ability => {
    const isCommon = kind === 'mcp';
    const label = say('share.row.other', { name: server ?? name });
    const remark = isCommon ? say('share.row.is-server') : toolsetDescription(name);
    return { id: `toolset ${name}`, label, remark, tools: set & left, isCommon };
  });
  const all = [...common, ...rare, ...others].filter(({ tools }) => tools !== NONE);
  return all.toSorted((a, b) => Number(b.isCommon) - Number(a.isCommon));
}

/**
 * What to switch for an ability: a whole toolset if the ability has all of it or it is an MCP server, and otherwise
 * single tools.
 */
export const targetsOf = ({ inventory }: ResolvedConfig, { tools }: Ability): Target[] =>
  inventory
    .rowsIn(tools)
    .flatMap(({ name, kind, set, standIn }): Target[] =>
      kind === 'mcp' || covers(tools, set) || overlaps(tools, standIn)
        ? [{ kind: 'toolset', name }]
        : inventory.toolsIn(set & tools).map((tool) => ({ kind: 'tool', name: tool.name })),
    );

export function cellOf(config: ResolvedConfig, column: string, { tools }: Ability): SharingCell {
  const resolution = config.on(column);
  const on = tools & resolution.chosen;
  if (on === NONE) return { level: 'no' };
  // `browser_exec` follows the terminal, so it says nothing about the level that was chosen for the browser.
  const deciding = tools & ~toolsNeeding(config.inventory, ~tools) || tools;
  const needingApproval = on & approvalOn(config, resolution);
  const level: Level | undefined = covers(needingApproval, deciding)
    ? 'ask'
    : overlaps(needingApproval, deciding)
      ? undefined
      : 'yes';
  if (level && covers(on, deciding)) return { level };
  const sentence = (id: MessageId, set: ToolSet): Message[] =>
    set === NONE ? [] : [say(id, { tools: nameLabels(config.inventory.toolsIn(set).map(({ label }) => label)) })];
  const [first, second] = [
    ...sentence('share.mixed.free', on & ~needingApproval),
    ...sentence('share.mixed.asking', needingApproval),
  ];
  return { mixed: first && sentences(first, second) };
}
