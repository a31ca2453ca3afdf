export const servers = {
  'servers.tab': 'MCP',
  'servers.title': 'MCP servers',
  'servers.intro':
    'An MCP server gives your agent more tools. What you turn on or off here applies on every platform. To choose by platform, use the matrix.',
  'servers.empty':
    'This config has no MCP server. Add one with <code>hermes mcp add</code>, and it will appear here with its tools.',
  'servers.transport.stdio': 'Runs on this machine',
  'servers.transport.http': 'Reached by HTTP',
  'servers.transport.sse': 'Reached by SSE',
  'servers.transport.plugin': 'From a plugin',
  'servers.transport.none': 'No command or address',
  'servers.disabled': 'Turned off',
  'servers.blocked': 'Blocked everywhere',
  'servers.showInMatrix': 'Show in the matrix',
  'servers.showInMatrixFor': 'Show in the matrix: {server}',
  'servers.list': 'List tools…',
  'servers.listFor': 'List tools of {server}',
  'servers.platforms': 'Used on',
  'servers.platforms.all': 'Every platform',
  'servers.platforms.allBut': 'Every platform but {platforms}',
  'servers.platforms.some': '{platforms}',
  'servers.platforms.none': 'No platform',
  'servers.source': 'Tool list',
  'servers.source.own': 'Listed by Toolboard on {time, date, medium}, {time, time, short}',
  'servers.source.unchecked':
    'Listed by Toolboard on {time, date, medium}. Only the window can tell if that is out of date',
  'servers.source.outOfDate':
    'Out of date: the server’s settings have changed since Toolboard listed it on {time, date, medium}. List its tools again',
  'servers.source.cache': 'As Hermes last saw it, so without the tools that were turned off then',
  'servers.source.catalog': 'From the catalog file that you chose',
  'servers.source.none': 'Not known until you choose “List tools…”',
  'servers.source.pastLimit': 'Left out: its tools would pass the limit of {most, number} for all servers together',
  'servers.pastLimit':
    'The tools of {servers} are left out: they would pass the limit of {most, number} for all MCP servers together.',
  'servers.tools': 'Tools',
  'servers.tools.count': '{count, plural, =0 {None} other {{on, number} of # turned on}}',
  'servers.tool.notIncluded': 'Off: not in its <code>include</code> list',
  'servers.tool.excluded': 'Off: in its <code>exclude</code> list',
  'servers.tool.utilityOff': '<code>{key}</code> is off',
  'servers.tool.clash': 'Hermes skips it: two tools share its name',
  'servers.tool.utility': 'Hermes adds this for the server’s {key, select, prompts {prompts} other {resources}}.',
  'servers.tool.named': 'Named in the config, but not seen on the server.',
  'servers.descriptions.show': 'Show {count, plural, one {description} other {descriptions}}',
  'servers.descriptions.hide': 'Hide {count, plural, one {description} other {descriptions}}',
  'servers.descriptions.hint': 'The server’s own words, which may hold a secret',
  'servers.descriptions.none': 'No description is known. List the server’s tools to get one.',
  'servers.descriptions.failed': 'The descriptions could not be read. Try again.',

  'servers.tools.all': 'Turn all on',
  'servers.tools.allFor': 'Turn all on: {server}',
  'servers.tools.none': 'Turn all off',
  'servers.tools.noneFor': 'Turn all off: {server}',
  'servers.claim.reads': 'only reads',
  'servers.claim.writes': 'may write',
  'servers.claim.whose': 'The server itself says which of its tools only read. Nothing checks that.',
  'servers.badge.readOnly': 'read-only',
  'servers.badge.asks': 'asks before writes',
  'servers.mode': 'Can',
  'servers.modeFor': 'What {server} may do',
  'servers.mode.all': 'Read and write',
  'servers.mode.ask': 'Ask before writes',
  'servers.mode.read-only': 'Read-only',
  'servers.mode.all.hint': 'Every ticked tool runs without asking, also those that change or delete things.',
  'servers.mode.ask.hint': 'Hermes asks in the chat before it runs a tool that may change something.',
  'servers.mode.read-only.hint':
    'Tools that may change something are off, and so is any tool that the server adds later.',
  'servers.mode.whoAnswers':
    'Anyone in that chat can approve, the caller too. Where nobody can answer, as in cron jobs and webhooks, the call is refused.',
  'servers.mode.askOwner':
    'On {platforms}, whoever makes a call can approve it themselves. To have the question come to you instead, open that column’s menu in the matrix and choose “Ask me first…”.',
  'servers.mode.listFirst': 'It is not known which tools of <code>{server}</code> only read. List its tools first.',
  'servers.mode.notOurs':
    'A plugin or the managed config decides the filters of <code>{server}</code>. Turn its tools off by name.',
  'servers.prompt.on': '<code>{server}</code> now asks in the chat before it writes.',
  'servers.prompt.off': '<code>{server}</code> no longer asks before writes.',
  'servers.prompt.drift': 'Changed outside Toolboard:',
  'servers.outOfDate':
    'The listing of <code>{server}</code> may be older than its settings. It is used until you list its tools again.',
  'servers.nowWrites':
    '<code>{server}</code> was read-only, but now says that {tools} may write. {count, plural, one {That tool is} other {Those tools are}} still on.',
  'servers.nowWrites.fix': 'Turn {count, plural, one {it} other {them}} off',
  'servers.review.open':
    '<code>{server}</code> also gets any tool that its filters have hidden so far, and any that it adds later. Such tools may write.',
  'servers.review.readOnly':
    '<code>{server}</code> keeps only tools that it claims are read-only. Those that it adds later stay out.',
  'servers.review.noReader':
    'No known tool of <code>{server}</code> claims to be read-only, so none of its own is left.',
  'servers.cli.mcp': 'list an MCP server’s tools, or make it read-only',
  'servers.cli.list': 'start or contact a server, and list its tools',
  'servers.cli.readOnly': 'keep only the tools that say they only read, everywhere or on some platforms',
  'servers.cli.yes': 'do it without asking',
  'servers.cli.hidden':
    '{kind, select, program {Its arguments are hidden} other {The rest of the address is hidden}}, as a password may be in there. To see everything, add --show-arguments.',
  'servers.cli.showArguments': 'show the whole command or address, which may hold a password',
  'servers.cli.question': 'Go ahead? [y/N]',
  'servers.cli.declined': 'Nothing was started. To agree beforehand, add --yes.',
  'servers.cli.listWith': 'Run: toolboard mcp list SERVER',
  'servers.cli.noMatch': 'No known tool matches "{name}". To learn a server’s tools: toolboard mcp list SERVER',

  'servers.dialog.title': 'List the tools of {server}',
  'servers.dialog.program':
    'Toolboard will run this program with your rights, ask it for its tools, and end it. No tool is called.',
  'servers.dialog.address': 'Toolboard will contact this address and ask for its tools. No tool is called.',
  'servers.dialog.hidden':
    '{kind, select, program {Its arguments are hidden} other {The rest is hidden}}, as a password may be in there.',
  'servers.dialog.fact.program': 'Program',
  'servers.dialog.fact.package': 'Package',
  'servers.dialog.fact.host': 'Host',
  'servers.dialog.fact.command': 'Command',
  'servers.dialog.fact.address': 'Address',
  'servers.dialog.fact.folder': 'Folder',
  'servers.dialog.fact.variables': 'Variables',
  'servers.dialog.fact.headers': 'Headers',
  'servers.dialog.line': 'The entry is on line {line} of the config.',
  'servers.dialog.show': '{kind, select, program {Show the whole command} other {Show the whole address}}',
  'servers.dialog.hide': '{kind, select, program {Hide the command} other {Hide the address}}',
  'servers.dialog.login': 'The login that Hermes has stored is sent too. It is not renewed.',
  'servers.dialog.unset':
    '{count, plural, one {The variable {names} is not set, so the server gets its name} other {The variables {names} are not set, so the server gets their names}} instead of a value.',
  'servers.dialog.proxy': 'The connection goes through the proxy {proxy}.',
  'servers.dialog.run': 'Run and list',
  'servers.dialog.connect': 'Connect and list',
  'servers.dialog.waiting': 'Waiting for {server}, at most {seconds, plural, one {# second} other {# seconds}}…',
  'servers.listed': '<code>{server}</code> has {count, plural, =0 {no tools} one {# tool} other {# tools}}.',
  'servers.skipped':
    '{count, plural, one {One more has a name that is empty or too long, and is} other {# more have names that are empty or too long, and are}} left out.',
  'servers.all.open': 'List all…',
  'servers.all.hint': 'Asks every server which tools it has.',
  'servers.all.title': 'List the tools of all servers',
  'servers.all.intro':
    'Toolboard will start or contact each ticked server, ask for its tools, and disconnect. Programs run with your rights. No tool is called.',
  'servers.all.run': 'List {count, plural, =0 {tools} one {# server} other {# servers}}',
  'servers.all.done': 'Listed {listed, number} of {count, plural, one {# server} other {# servers}}.',
  'servers.all.failed': 'See under {servers} what went wrong.',
  'servers.lastFailure': 'Its tools could not be listed. {cause}',

  'servers.failed.noEntry':
    'The config gives this server no <code>url</code>, or <code>command</code> with a list of <code>args</code>.',
  'servers.failed.changed': 'The server’s settings have changed since they were shown, so nothing was started.',
  'servers.failed.suspicious':
    'Its shell script reaches for the network or for login and start-up files. Hermes refuses such an entry, and so does Toolboard.',
  'servers.failed.noProgram':
    'The program <code>{program}</code> was not found, or may not be run. Install it, or correct the server’s <code>command</code>.',
  'servers.failed.serverError': 'The server has a problem of its own (HTTP {status}). Try again later.',
  'servers.failed.notThere':
    'The host answers, but has no MCP server at this path (HTTP {status}). Check the server’s <code>url</code> and <code>transport</code>.',
  'servers.failed.byProxy': 'The connection goes through a proxy, so the fault may lie there.',
  'servers.failed.notHttps':
    'No secure connection could be made. If the server has no certificate, its address starts with http://.',
  'servers.failed.expired': 'The server’s certificate has expired.',
  'servers.failed.dropped': 'The server closed the connection before it answered.',
  'servers.failed.noRoute': 'This machine cannot reach the server. Check your network, VPN or firewall.',
  'servers.failed.unknownHost':
    'The name in its address was not found. Check its spelling, and that this machine is online.',
  'servers.failed.refused':
    'Nothing is listening at its address. Check that the server is running, and that the port is right.',
  'servers.failed.killed':
    'The program crashed or was stopped before it listed its tools (signal {signal}). Run it in a terminal to see its own message.',
  'servers.failed.notAllowed': 'You do not have permission to run the program.',
  'servers.failed.noInterpreter':
    'The program could not be started, because something that it needs to run, such as Node or Python, is missing.',
  'servers.failed.noCommand':
    'No program was found at its <code>command</code>. That setting takes only the program; its arguments go in <code>args</code>.',
  'servers.failed.noFolder': 'The folder in <code>cwd</code> does not exist.',
  'servers.failed.notStarted':
    'The program could not be started. Check its <code>command</code> and <code>args</code>. The system’s error code is {error}.',
  'servers.failed.badUrl': 'Its <code>url</code> is not an http or https address.',
  'servers.failed.badHeader': 'The header <code>{name}</code> holds characters that cannot be sent.',
  'servers.failed.noLogin':
    'This server needs a login, and Hermes has none stored that is still valid. Toolboard never logs in: start Hermes, and its cache will supply the tools.',
  'servers.failed.exited':
    'The program ended before it listed its tools, with exit code {error}. Run it in a terminal to see its own message.',
  'servers.failed.timedOut':
    'The server did not list its tools within {seconds, plural, one {# second} other {# seconds}}.',
  'servers.failed.cancelled': 'The listing was cancelled.',
  'servers.failed.flood': 'The server sent far more than a list of tools, so Toolboard stopped reading.',
  'servers.failed.endless': 'The server’s list had not ended after {most, number} pages.',
  'servers.failed.tooManyTools': 'Its tools would pass the limit of {most, number} for all servers together.',
  'servers.failed.unreachable':
    'The server could not be reached. Check its <code>url</code> and your network (error code {error}).',
  'servers.failed.badProxy': 'The proxy that the environment names is not an http, https or socks5 address.',
  'servers.failed.untrusted':
    'The server’s certificate is not trusted for this address. If it is your own, name its file in the server’s <code>ssl_verify</code>.',
  'servers.failed.rejected':
    'The server did not accept the key or password (HTTP {status}). Check the server’s <code>headers</code> in the config.',
  'servers.failed.redirected':
    'The server sends Toolboard on to another host, which would then get your keys. Put the new address in its <code>url</code>.',
  'servers.failed.status': 'The server turned the request down (HTTP {status}).',
  'servers.failed.error': 'The server answered with an error instead of its tools (error number {error}).',
  'servers.failed.notMcp': 'Something answered, but not as an MCP server does.',
} as const;
