export const rules = {
  'finding.result.kept': 'As a result, {tools} {count, plural, one {is} other {are}} still on for {platforms}.',
  'finding.result.missing': 'As a result, {platforms} does not get {tools}.',
  'finding.result.none': 'It changes no platform’s tools.',
  'finding.result.gives-nothing': 'It gives {platform} nothing.',
  'finding.result.blocks-nothing': 'It blocks nothing.',
  'finding.result.adds-nothing': 'It adds nothing to <code>{bundle}</code>.',
  'finding.advice.only': 'A platform’s toolsets are chosen under <code>platform_toolsets</code>.',
  'finding.advice.never':
    'Toolsets are turned off under <code>platform_toolsets</code> or in <code>agent.disabled_toolsets</code>, and single tools by the Toolboard plugin.',
  'finding.did-you-mean': 'Did you mean <code>{meant}</code>?',
  'finding.belongs-under': 'It belongs under <code>{setting}</code>.',

  'finding.dead-key': 'The key <code>{setting}</code> has no say in which tools Hermes gives.',
  'finding.dead-key.top-level': 'Hermes looks at the top-level <code>{setting}</code> only for <code>kanban</code>.',
  'finding.dead-key.server-switch':
    'Hermes ignores <code>{setting}</code>, so the <code>{name}</code> server still starts and gives its tools. Only <code>enabled: false</code> stops it.',
  'finding.dead-key.server-filter':
    'Hermes ignores <code>{setting}</code>, so it holds back none of the tools of <code>{name}</code>. This filter is spelt <code>{meant}</code>.',
  'finding.dead-key.server-platforms':
    'Hermes ignores <code>{setting}</code>, so it keeps <code>{name}</code> off no platform. Each list under <code>platform_toolsets</code> names its own servers.',
  'finding.dead-section':
    'Hermes ignores <code>{setting}</code>, so nothing in it has any effect. The section is <code>{meant}</code>, at the top level.',
  'finding.idle-key': '<code>{setting}</code> has no effect on tools. Nothing differs from what it says, so it can go.',
  'finding.duplicate-key':
    '<code>{setting}</code> is written on line {first} and again on line {last}. Hermes keeps the last and silently drops the rest.',
  'finding.duplicate-key.servers':
    '<code>{setting}</code> is written on line {first} and again on line {last}. Hermes keeps the last, so the servers above it never start. Move them into one section.',
  'finding.duplicate-key.lost': '{cause} That loses {settings}.',
  'finding.repeated-key':
    'The key on line {first} is written again on line {last}. Hermes keeps only the last, and later releases refuse such a file.',

  'finding.not-a-list.platform':
    '<code>{setting}</code> is not a YAML list, so Hermes ignores it and {platform} gets its default tools.',
  'finding.not-a-list.null':
    '<code>{setting}</code> has no value, which is not an empty list: {platform} gets its default tools.',
  'finding.not-a-list.blocks': '<code>{setting}</code> is not a list that Hermes can read, so it blocks nothing.',
  'finding.not-a-list.record':
    '<code>{setting}</code> is not a YAML list, so the toolsets that it should keep off come back on.',
  'finding.not-a-list.plugins':
    '<code>{setting}</code> is not a YAML list, so Hermes ignores every plugin named in it.',
  'finding.not-a-list.route':
    'This route’s <code>toolsets</code> is not a YAML list, so the route gets the tools of the Webhook platform.',
  'finding.not-a-list.customs':
    '<code>{setting}</code> must map each name to a list of toolsets. As it is, it defines nothing.',
  'finding.not-a-list.custom':
    '<code>{setting}</code> is not a plain list of toolsets, so this custom toolset does not exist.',
  'finding.joined-names':
    'An item of <code>{setting}</code> is not a single name. Hermes does not take it apart, so nothing in it counts.',

  'finding.unknown-platform': 'No platform is called <code>{key}</code>, so this list is never used.',
  'finding.unknown-platform.meant':
    'No platform is called <code>{key}</code>, so this list is never used. Hermes spells it <code>{meant}</code>.',
  'finding.unknown-platform.default':
    'Hermes has no list for all platforms, so <code>{key}</code> is never used. A platform without its own list gets its default tools.',
  'finding.unknown-platform.plugin':
    'Toolboard knows no platform called <code>{key}</code>. This list counts only if Hermes or a plugin has one.',
  'finding.unread-platform':
    'Hermes reads no list for <code>{key}</code>: {platform} has a fixed set of tools, which only the Toolboard plugin can narrow.',
  'finding.shared-list': 'Hermes reads no list for <code>{key}</code>: {platform} uses the list of <code>cli</code>.',

  'finding.unknown-name': 'No toolset or MCP server is called <code>{name}</code>.',
  'finding.unknown-name.retired': 'Hermes no longer has a toolset called <code>{name}</code>.',
  'finding.unknown-name.plugin':
    'Toolboard knows no toolset called <code>{name}</code>. It counts only if one of your plugins provides it.',
  'finding.tool-as-toolset':
    '<code>{name}</code> is a tool of <code>{toolset}</code>, and this list takes only toolsets. It gives {platform} nothing.',
  'finding.tool-as-toolset.block':
    '<code>{name}</code> is a tool of <code>{toolset}</code>, and this list takes only toolsets. It blocks nothing.',
  'finding.tool-as-toolset.member':
    '<code>{name}</code> is a tool of <code>{toolset}</code>, and a custom toolset holds only toolsets. It adds nothing to <code>{bundle}</code>.',
  'finding.negated-name':
    'A list can only add toolsets, so <code>{name}</code> does not take <code>{negated}</code> from {platform}.',
  'finding.restricted-toolset':
    'Hermes allows <code>{name}</code> only on {platforms}, so it gives {platform} nothing.',
  'finding.foreign-toolset':
    '<code>{name}</code> is made for {platforms}, where Hermes adds it by itself. Listed here, it also reaches {platform}, which has no window for it.',
  'finding.foreign-toolset.wildcard':
    'Listing every toolset also gives {platform} <code>{name}</code>, which is made for {platforms}.',
  'finding.bundle-lost':
    '<code>{name}</code> counts only in a list without single toolsets. Here Hermes drops it, and {platform} gets just the others.',
  'finding.kanban-hidden':
    '<code>kanban</code> is listed for {platforms}, but Hermes hides its tools until the top-level <code>toolsets</code> names it too.',
  'finding.not-on-cron': 'Hermes takes <code>{name}</code> away from every cron run, whatever this list says.',
  'finding.not-on-cron.scheduling':
    'Hermes takes <code>{name}</code> away from cron runs unless <code>cron.allow_agent_scheduling</code> is set.',
  'finding.empty-cli-list':
    'Nothing is left on for <code>cli</code>. TUI and Desktop take that as no limit and get every tool, <code>terminal</code> included.',
  'finding.empty-cli-list.fragile':
    'This empty list holds only because Hermes adds a name of its own. If that is ever blocked, TUI and Desktop get every tool.',

  'finding.block-ignored':
    'Blocking <code>{name}</code> does not hold on {platforms}. There Hermes drops only the name, and another entry still gives {tools}.',
  'finding.block-ignored.added':
    'Blocking <code>{name}</code> does not hold on {platforms}: Hermes adds it there after it has applied this list.',
  'finding.block-ignored-by-acp':
    'Editor sessions (ACP) ignore <code>agent.disabled_toolsets</code>, so they still get {tools}.',
  'finding.block-too-wide':
    'Blocking <code>{name}</code> also takes {tools} from {platforms}, although another toolset there asks for it.',
  'finding.block-of-bundle':
    'Blocking the bundle <code>{name}</code> takes no tool away: Hermes spares the tools that platforms share. Block single toolsets instead.',
  'finding.listed-but-blocked':
    '{names} {count, plural, one {is} other {are}} listed for {platforms}, but also blocked everywhere. The block wins.',

  'finding.server-entry':
    '<code>{name}</code> under <code>mcp_servers</code> holds no server settings, so Hermes starts nothing for it. Check its indentation.',
  'finding.server-switch':
    'Hermes does not understand this value of <code>enabled</code>, so <code>{name}</code> stays on. Write <code>false</code>.',
  'finding.server-tools':
    '<code>tools</code> must hold <code>include</code> or <code>exclude</code>. As it is, Hermes fails to register the tools of <code>{name}</code>.',
  'finding.server-tools.empty': 'An empty <code>tools</code> is no filter, so every tool of <code>{name}</code> is on.',
  'finding.server-name-clash':
    'A toolset is also called <code>{name}</code>, and it wins the name: platforms get that toolset in place of this server. Rename the server, or list it as <code>{prefixed}</code> beside <code>no_mcp</code>.',
  'finding.server-name-clash.joins':
    'A toolset is also called <code>{name}</code>, so Hermes gives the two together, even beside <code>no_mcp</code>. Rename the server.',
  'finding.server-leak.empty':
    'An empty list does not keep MCP servers out, so {platform} still gets {servers}. Only <code>no_mcp</code> does.',
  'finding.server-leak.wildcard':
    '<code>{name}</code> brings every MCP server, whatever else the list says, so {platform} also gets {servers}.',
  'finding.server-leak.prefixed':
    '<code>{name}</code> adds a server but keeps no other out, so {platform} also gets {servers}. Only bare server names are a limit.',
  'finding.server-leak.disabled':
    '<code>{name}</code> is turned off, so this list names no running server and {platform} gets all the others: {servers}.',
  'finding.server-cancelled':
    '<code>no_mcp</code> also cancels the servers named beside it, so {platform} does not get {servers}.',
  'finding.server-unnamed':
    'The MCP {count, plural, one {server {servers} reaches} other {servers {servers} reach}} {platforms} without being named there. A platform gets every server unless its list names some or has <code>no_mcp</code>.',
  'finding.server-unnamed.any':
    'The MCP {count, plural, one {server {servers}} other {servers {servers}}} will reach each platform that you set up, unless its list names other servers or has <code>no_mcp</code>.',
  'finding.filter-unmatched': 'The last listing of <code>{name}</code> has no tool that matches {patterns}.',
  'finding.filter-shape.kept':
    'Hermes cannot read tool names out of <code>{setting}</code> as it is written, so the tools of <code>{name}</code> that it should hold back are on.',
  'finding.filter-shape.lost':
    'Hermes takes several names in <code>{setting}</code> for one, so those tools of <code>{name}</code> are missing.',
  'finding.empty-include':
    'This release reads an empty <code>include</code> as no filter, so every tool of <code>{name}</code> is on.',
  'finding.empty-include.later':
    'This release ignores an empty <code>include</code>. Later ones take it to mean that <code>{name}</code> has no tools.',
  'finding.exclude-ignored':
    'Beside <code>include</code>, Hermes ignores <code>exclude</code>, so <code>{name}</code> still gives {tools}.',
  'finding.exclude-ignored.idle':
    'Beside <code>include</code>, Hermes ignores <code>exclude</code>. No tool of <code>{name}</code> is in both, so it can go.',
  'finding.filter-unmatched.include':
    '<code>{pattern}</code> matches no tool that <code>{name}</code> is known to have, so it lets nothing through. Filters take the server’s own names.',
  'finding.filter-unmatched.exclude':
    '<code>{pattern}</code> matches no tool that <code>{name}</code> is known to have, so it holds nothing back. Filters take the server’s own names.',

  'finding.custom-needs-plugin':
    'Hermes has no custom toolsets without the Toolboard plugin, so <code>{name}</code> gives {platforms} nothing.',
  'finding.custom-needs-plugin.unlisted':
    'Hermes has no custom toolsets without the Toolboard plugin, so <code>{name}</code> does not exist for it.',
  'finding.custom-clash':
    'A toolset or an MCP server is already called <code>{name}</code>, so this definition is ignored.',
  'finding.custom-cycle':
    '<code>{name}</code> includes itself ({cycle}), so every toolset in that circle gives the tools of all of them.',
  'finding.denial-malformed':
    'The Toolboard plugin cannot read <code>{setting}</code>, and withholds every tool where it applies. It takes a list of names under each platform.',
  'finding.unknown-denial.tool': 'No known tool is called <code>{name}</code>, so this turns nothing off.',
  'finding.unknown-denial.toolset':
    'No toolset in the matrix is called <code>{name}</code>, so this turns nothing off.',

  'finding.shell-exposed': 'Whoever can message the agent on {platforms} can make it run commands, through {tools}.',
  'finding.own-list-wider.cron':
    '{count, plural, one {A cron job has its own toolsets, and gets} other {# cron jobs have their own toolsets, and get}} {tools}, which the Cron platform lacks.',
  'finding.own-list-wider.webhook':
    '{count, plural, one {A webhook route has its own toolsets, and gets} other {# webhook routes have their own toolsets, and get}} {tools}, which the Webhook platform lacks.',
} as const;
