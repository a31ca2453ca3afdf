import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { CHECKOUT, isolatedEnv, makeHome, type Files } from '../e2e/support/sandbox';

export const TOOLBOARD = join(CHECKOUT, 'bin', 'toolboard.js');

export interface Size {
  readonly name: string;
  readonly lines: number;
  readonly servers: number;
  /** The tools of all MCP servers together. Hermes' own hundred or so come on top. */
  readonly mcpTools: number;
  readonly columns: number;
}

export const SHORT: Size = { name: '700 lines', lines: 700, servers: 5, mcpTools: 100, columns: 8 };
export const USUAL: Size = { name: 'usual', lines: 2000, servers: 5, mcpTools: 100, columns: 8 };
export const TEN_TIMES: Size = { name: 'ten times', lines: 20_000, servers: 100, mcpTools: 2000, columns: 36 };

/** A generated home, with environment variables that keep a program away from the user's own files. */
export interface Stage {
  readonly folder: string;
  readonly env: Record<string, string>;
}

export const times = <Item>(count: number, item: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => item(at));

const VERBS = ['list', 'get', 'create', 'update', 'delete'];
const NOUNS = ['page', 'comment', 'label', 'member'];
function toolName(at: number): string {
  const round = Math.floor(at / (VERBS.length * NOUNS.length));
  return `${VERBS[at % VERBS.length]}_${NOUNS[Math.floor(at / VERBS.length) % NOUNS.length]}${round || ''}`;
}

const TOOL_SETTINGS = `_config_version: 38
model:
  default: example-large
  provider: custom
agent:
  max_turns: 60
  disabled_toolsets: [tts]
platform_toolsets:
  cli:
    - hermes-cli
  # The phone gets no shell.
  telegram:
    - web
    - file
    - vision
    - memory
    - todo
    - skills
  discord: [web, vision, clarify, service_0, service_1]
  slack: [hermes-slack, no_mcp]
plugins:
  enabled: [toolboard]
  entries:
    toolboard:
      settings:`;

const ONE_DENIAL = { disabled_tools: { telegram: ['write_file'] } };

const serverEntry = (at: number) => `  service_${at}:
    command: service-${at}
    args: ["--stdio", "--workspace", "team ${at}"]
    env:
      SERVICE_TOKEN: \${SERVICE_${at}_TOKEN}
    timeout: 60${at % 4 === 1 ? '\n    tools:\n      exclude: [delete_page]' : ''}`;

/** Settings that have nothing to do with tools, in the forms and at the line length of real configs. */
const otherSection = (at: number) => `
# Section ${at} holds settings for another part of Hermes.
section_${at}:
  enabled: true
  provider: auto
  model: 'vendor/model-${at}'
  timeout: 120 # seconds
  threshold: 0.85
  base_url: ""
  fallback:
    provider: custom
    max_tokens: 4096
    api_key: null
  modes: [quiet, compact]
  disabled:
    - weekly-review-planning
    - meeting-action-items
  prompt: |
    Answer briefly, and say so when you are not sure.
    Keep to the language of the question.`;

function configOf({ lines, servers }: Size, pluginSettings: object): string {
  const settings = stringify(pluginSettings).trimEnd().replaceAll(/^/gm, ' '.repeat(8));
  const head = [TOOL_SETTINGS, settings, 'mcp_servers:', ...times(servers, serverEntry)].join('\n').split('\n');
  const sections = Math.floor((lines - head.length) / otherSection(0).split('\n').length);
  const all = [...head, ...times(sections, otherSection).join('\n').split('\n')];
  return `${[...all, ...times(lines - all.length, (at) => `setting_${at}: true`)].join('\n')}\n`;
}

function listingsOf({ servers, mcpTools }: Size) {
  const field = (name: string) => [name, { type: 'string', description: `The ${name}, as the service spells it.` }];
  const tools = times(mcpTools / servers, (at) => ({
    name: toolName(at),
    description: `Carries out ${toolName(at)} in the workspace, and returns the record with its id and its author.`,
    inputSchema: { type: 'object', properties: Object.fromEntries(['id', 'title', 'body', 'owner'].map(field)) },
  }));
  return Object.fromEntries(times(servers, (at) => [`service_${at}`, { fingerprint: '', tools, utility_tools: [] }]));
}

const filesOf = (size: Size, pluginSettings: object): Files => ({
  'config.yaml': configOf(size, pluginSettings),
  // With CLI, Desktop and ACP, these five platforms make eight columns.
  '.env': [
    'TELEGRAM_BOT_TOKEN=made-up-for-the-benchmark',
    'DISCORD_BOT_TOKEN=made-up-for-the-benchmark',
    'SLACK_BOT_TOKEN=made-up-for-the-benchmark',
    'WEBHOOK_ENABLED=true',
    'WHATSAPP_ENABLED=true\n',
  ].join('\n'),
  'cache/mcp_schema_cache.json': JSON.stringify(listingsOf(size)),
  // The two files of an installation that Toolboard reads, at about their real length.
  'hermes-agent/hermes_cli/__init__.py': '__version__ = "0.20.4"\n',
  'hermes-agent/hermes_cli/config_defaults.py': `${'# A line that stands for a default and its comment.\n'.repeat(4000)}"_config_version": 38\n`,
});

export function stageWith(scratch: string, files: Files): Stage {
  const folder = mkdtempSync(join(scratch, 's'));
  return { folder, env: isolatedEnv(folder, makeHome(join(folder, 'hermes'), files)) };
}

export function createStage(scratch: string, size: Size, pluginSettings: object = ONE_DENIAL): Stage {
  const stage = stageWith(scratch, filesOf(size, pluginSettings));
  cpSync(join(CHECKOUT, 'hermes-plugin'), join(stage.folder, 'hermes', 'plugins', 'toolboard'), { recursive: true });
  return stage;
}
