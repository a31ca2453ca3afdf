export const review = {
  'review.plugin-missing':
    'Hermes has no setting for this change, so saving installs the Toolboard plugin in <code>{folder}</code> and enables it.',
  'review.plugin-damaged': 'The Toolboard plugin in <code>{folder}</code> is damaged. Saving repairs it.',
  'review.plugin-outdated': 'Saving replaces the Toolboard plugin in <code>{folder}</code> with this version.',
  'review.plugin-no-panel': 'Saving adds the side panel to the Toolboard plugin in <code>{folder}</code>.',
  'review.plugin-current': 'Saving enables the Toolboard plugin, which is already in <code>{folder}</code>.',
  'review.plugin-hook':
    'The plugin comes with a start-up hook (a check that runs when the gateway starts) in <code>hooks/toolboard</code>{profile, select, default {} other {, which the default profile may get too}}. While the plugin keeps any tool off or sets any limit, that check stops a gateway from starting on a broken config.yaml, which would turn those tools back on. It does nothing else.',
  'review.plugin-elsewhere':
    'This file is not in a Hermes home. Where you use it, run <code>toolboard plugin install</code>, which puts the plugin in <code>{folder}</code>. Until then the change is not enforced.',
  'review.plugin-removed':
    'Saving disables the Toolboard plugin and deletes <code>{folder}</code> and its start-up hook. Its settings stay in config.yaml, and apply again if you reinstall it.',
  'review.linked': 'The config is a link, so the file that changes is <code>{path}</code>.',
  'review.lone-file':
    'This needs the plugin, and this file is not in a Hermes home where it could be installed. Open the home itself.',
  'review.not-enforced': 'Off but not enforced: the agent keeps {tools} on {platforms}.',
  'review.wider': 'Wider without the plugin: whenever it is not running, the agent also gets {tools} on {platforms}.',
  'review.bundles-wake':
    'The plugin also makes your custom toolsets work: {names}. Tools that they would add to a platform stay off until you turn them on.',
  'review.shell':
    'Whoever can message the agent on {platforms} can then run commands on this machine, through {tools}.',
  'review.webhook': 'Webhook runs act on what outside systems send, and they gain {tools}.',
  'review.host-python': 'With the shell, Hermes also offers {tools} on {platforms}. It runs Python on the host.',
  'review.servers-kept':
    '{count, plural, one {The MCP server {servers} stays} other {The MCP servers {servers} stay}} on for {platforms}.',
  'review.not-offered': 'Hermes will not offer {tools} on {platforms} yet. {title}: {summary}.',
  'review.one-way':
    'Once you save, no box in the matrix can bring back {tools} on {platforms}. Restoring this save from History can.',
  'review.still-off': '<code>{name}</code> stays off on {platforms}, whose own settings leave it out.',
  'action.on-there': 'Turn it on there',
  'review.lifted':
    'This lifts the block on {names}{count, plural, =0 {} one { and rewrites one platform’s list} other { and rewrites # platforms’ lists to keep their tools as they are}}. Cron jobs and webhook routes with their own toolsets, and platforms added later, can get these tools again.',
  'review.spelt-out':
    '{count, plural, one {The list for {platforms} now spells} other {The lists for {platforms} now spell}} out each toolset, because Hermes’ ready-made lists cannot leave one out. After a Hermes update, you may have to turn new toolsets on there yourself.',
  'review.line.filler':
    '{names} on a list gives no tools. It is there because Hermes adds tools of its own choice to a list that names no toolset.',
  'review.line.no-mcp': '{names} on a list turns MCP servers off. Without it, Hermes would turn on every one of them.',
  'review.line.place':
    '{names} on a list {count, plural, one {gives} other {give}} nothing during the block. It lets the platform have those tools back once you unblock them.',
  'review.line.known':
    '<code>{setting}</code> gets {names}. That keeps Hermes from turning {count, plural, one {it} other {them}} on by itself.',
  'review.servers-named': 'MCP servers that you add later stay off on {platforms} until you turn them on.',
  'review.context-engine': 'The tools of your context engine come on for {platforms} too.',
  'review.stranded':
    'These cron jobs or webhook routes still name <code>{name}</code>, and need changing by hand: {users}.',

  'timing.load':
    'Restart Hermes{gateway, select, true {, and the running gateway with <code>hermes gateway restart</code>,} other {}} so that it loads the plugin.',
  'timing.unload': 'A Hermes that is running keeps the plugin until it is restarted.',
  'timing.denials': 'The plugin enforces the change from the next message on.',
  'timing.denials-unseen':
    'The plugin enforces the change from the next message on. Restart any Hermes that has been running since before it was installed.',
  'timing.after-restart':
    'It applies on {platforms} once Hermes restarts, since custom toolsets are read only at the start.',
  'timing.bundles': 'Restart Hermes so that it reads the custom toolsets again.',
  'timing.servers':
    'The CLI reloads MCP servers by itself. Elsewhere, send <code>/reload-mcp</code> or restart Hermes.',
  'timing.restart-cli': 'It applies to the {platforms} the next time you start it.',
  'timing.new-session': 'It applies to new sessions on {platforms}.',
  'timing.next-run': 'It applies to {platforms} from the next run.',
  'timing.next-message': 'It applies on {platforms} from the next message.',
} as const;
