export const history = {
  'history.title': 'History',
  'history.intro':
    'Every save made with Toolboard. Restoring brings back only the tool settings, and goes through review.',
  'history.empty': 'No saves yet. Each one will appear here, with what it changed.',
  'history.when': '{time, date, medium}, {time, time, medium}',
  'history.showDiff': 'Show details',
  'history.hideDiff': 'Hide details',
  'history.settings': 'Changed {names}, but no platform’s tools.',
  'history.restore': 'Restore to before this',
  'history.restored': 'Restored to before the save of {time, date, medium}, {time, time, medium}',
  'history.restored.drift': 'Reverted a change that was made outside Toolboard',
  'history.alreadySo': 'The tool settings are as they were before this save.',
  'history.not-kept':
    'Nothing was saved, and config.yaml is unchanged. Its old tool settings could not be kept in the history: {cause}.',
  'history.unreadable': 'The record of this save is damaged.',
  'history.damaged':
    '{count, plural, one {The record of one save is damaged, and is} other {The records of # saves are damaged, and are}} left out.',
  'history.drift.title': 'Changed outside Toolboard',
  'history.drift.since':
    'Since {time, date, medium}, {time, time, short}, something else has changed the tool settings, the MCP servers or the plugin: <code>hermes tools</code>, an update, an editor or the agent itself.',
  'history.drift.banner':
    'Something else has changed the tools on {platforms}{gained, plural, =0 {} one {, and one tool came on} other {, and # tools came on}}.',
  'history.drift.show': 'See what changed',
  'history.drift.putBack': 'Revert that change',
  'history.drift.keep': 'Keep that change',
} as const;
