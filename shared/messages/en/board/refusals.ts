export const refusals = {
  'problem.misshapen': '<code>{setting}</code> must hold keys with values, not a list or a text.',
  'problem.misshapen-consequence':
    'Hermes fails when it picks tools. Messaging platforms answer with an error; TUI, Desktop and cron jobs can fall back to every tool.',
  'problem.unloadable-consequence':
    'Hermes cannot load this file either. Until it is fixed, a gateway ignores your lists and gives each platform its default tools, the shell included. If you have limits that Toolboard’s plugin enforces, the gateway refuses to start instead.',
  'problem.catalog-unreadable': 'The catalog {path} cannot be read: {cause}.',
  'limit.names':
    'The config names more than {most, number} MCP servers, tools and toolsets, which is more than Toolboard shows. A glob in a filter counts once for each of its characters.',
  'limit.bundle-depth': 'The custom toolset <code>{name}</code> has others nested in it more than {most} deep.',

  'impossible.elsewhere': '<code>{name}</code> exists only on {platforms}.',
  'impossible.cron': 'Hermes takes <code>{name}</code> away from every cron run.',
  'impossible.cron-scheduling':
    'Hermes takes <code>{name}</code> away from cron runs unless <code>cron.allow_agent_scheduling</code> is true.',
  'impossible.fixed': '{platform} has a fixed set of tools, and <code>{name}</code> is not in it.',

  'refusal.unknown-name': 'No toolset or tool is called <code>{name}</code>.',
  'refusal.unknown-platform': 'No platform is called {platform}.',
  'refusal.no-tools': '<code>{name}</code> has no tools of its own to turn on or off.',
  'refusal.blocked': '<code>{name}</code> is blocked everywhere, wholly or in part.',
  'refusal.still-blocked':
    'The block is in a setting that Toolboard may not change, or it hides tools that are not listed yet.',
  'refusal.needs-shell':
    '<code>{name}</code> runs Python on the host, so {platform} cannot have it while <code>terminal</code> is off there.',
  'refusal.inexact': 'No edit gives {platform} exactly that: {tools} would end up wrong.',
  'refusal.conflict.gives': 'The file has changed, and this step would now also give {tools} to {platform}.',
  'refusal.conflict.keeps': 'The file has changed, and this step no longer takes {tools} from {platform}.',
  'refusal.conflict.lacks': 'The file has changed, and this step no longer gives {tools} to {platform}.',
  'refusal.conflict.tools': 'Some of the tools that this step changed on {platform} are gone.',
  'refusal.conflict.setting': 'Something else has changed <code>{setting}</code> since this step.',
  'refusal.locked': 'The managed config decides {tools} on {platform}.',
  'refusal.locked-setting': '<code>{setting}</code> is set by the managed config, which Toolboard may not change.',
  'refusal.misshapen':
    '<code>{setting}</code> is not in the form that Hermes reads. Fix it first, so that nothing in it is lost.',
  'refusal.not-ours': 'Toolboard changes only tool settings, and <code>{setting}</code> is not one that it may write.',
  'refusal.custom-name':
    'A name has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.',
  'refusal.custom-clash': 'The name <code>{name}</code> is taken, or kept for Hermes’ own toolsets and MCP servers.',
  'refusal.custom-empty': 'A custom toolset needs at least one member.',
  'refusal.custom-tool':
    '<code>{member}</code> is a tool, and a custom toolset holds toolsets. Its toolset is <code>{row}</code>.',
  'refusal.custom-cycle': 'The toolset would contain itself: {cycle}.',
} as const;
