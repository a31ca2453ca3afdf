export const capabilities = {
  'capability.ready': 'Ready',
  'capability.missing': 'Not set up',
  'capability.unknown': 'Unknown',
  'capability.off': 'Turned off',

  'capability.place.process': 'Toolboard’s environment',
  'capability.place.gateway': 'the running gateway’s environment',
  'capability.place.envFile': 'Hermes’ <code>.env</code>',
  'capability.variable.set': '{name} set',
  'capability.variable.notSet': '{name} not set',
  'capability.variable.unknown': '{name} unknown',
  'capability.variable.found': '<code>{name}</code> is set in {place}.',
  'capability.variable.empty': '<code>{name}</code> is empty in {place}.',
  'capability.variable.absent': '{names} {count, plural, one {is} other {are}} not set; looked in {places}.',
  'capability.variable.secret':
    '<code>{name}</code> may come from <code>secrets.{source}</code>, which Toolboard does not open.',
  'capability.variable.fix': 'Set <code>{name}</code> in {file}.',
  'capability.setting.found': '<code>{key}</code> is set in the config.',
  'capability.setting.absent': '<code>{key}</code> is not set in the config.',
  'capability.setting.fix': 'Set <code>{key}</code> in config.yaml.',
  'capability.login.present': 'Signed in',
  'capability.login.found': '<code>{file}</code> has a login for <code>{provider}</code>.',
  'capability.login.absent':
    '{count, plural, =0 {This config is outside a Hermes home, so it has no logins.} other {No usable login for <code>{provider}</code>; looked in {files}.}}',
  'capability.login.fix': 'Run <code>hermes auth add {provider}</code>.',
  'capability.path.found': 'Found <code>{path}</code>.',
  'capability.program.absent': '<code>{name}</code> is neither on PATH nor in the other folders that Hermes searches.',
  'capability.program.fix-in-gateway':
    '{fix} The running gateway’s PATH decides here, so if you have the program already, add its folder to the PATH of the gateway’s service.',
  'capability.program.notFound': '{name} not found',
  'capability.package.found': 'Hermes’ Python has <code>{name}</code>.',
  'capability.package.absent': 'Hermes’ Python lacks <code>{name}</code>.',
  'capability.package.lazy': 'Hermes’ Python lacks <code>{name}</code>, but Hermes will try to install it.',
  'capability.elsewhere':
    'The gateway runs in a container or on another machine, so whether it has <code>{name}</code> is not known.',
  'capability.package.unseen': 'Hermes’ Python was not found, so whether it has <code>{name}</code> is not known.',
  'capability.package.fix': 'Install the package that provides <code>{name}</code> into Hermes’ Python.',
  'capability.plugin': '<code>{key}</code> names a plugin. Only Hermes can tell whether it is ready.',
  'capability.nous': 'You are signed in to Nous. Only Hermes can tell whether your plan covers this.',
  'capability.reference.unset':
    'The <code>{key}</code> of the server <code>{server}</code> needs <code>{variable}</code>, which is not set. Add it to <code>.env</code>.',
  'capability.reference.unknown-form':
    'The <code>{key}</code> of the server <code>{server}</code> has <code>{variable}</code>, which Hermes leaves as it is. Put only a variable’s name between the braces.',
  'capability.file.syntax': '<code>{file}</code> is not valid JSON, so Hermes finds no login in it.',
  'capability.file.size': '<code>{file}</code> is larger than 2 MiB, so it was not read.',
  'capability.file.access': '<code>{file}</code> could not be opened.',

  'capability.xai.title': 'xAI',
  'capability.xai.badge': 'needs xAI',
  'capability.xai.ready': 'xAI credentials',
  'capability.xai.missing': 'No xAI credentials',
  'capability.xai.unknown': 'xAI credentials unknown',
  'capability.xai.partial': 'Hermes may accept it, but does not turn <code>x_search</code> on for it.',
  'capability.xai.fix': 'Set <code>XAI_API_KEY</code> in {file}, or run <code>hermes auth add xai-oauth</code>.',

  'capability.homeassistant.title': 'Home Assistant',
  'capability.homeassistant.badge': 'needs HASS_TOKEN',
  'capability.homeassistant.fix':
    'Use a long-lived access token from your Home Assistant profile, and put its address in <code>HASS_URL</code>. The token also starts the gateway’s Home Assistant platform.',

  'capability.cdp.title': 'Chrome',
  'capability.cdp.badge': 'needs Chrome debugging',
  'capability.cdp.ready': 'Chrome debugging set up',
  'capability.cdp.missing': 'No Chrome debugging',
  'capability.cdp.unknown': 'Chrome debugging unknown',
  'capability.cdp.fix':
    'Start Chrome with <code>--remote-debugging-port=9222</code> and its own <code>--user-data-dir</code>, and set <code>browser.cdp_url</code> to <code>http://127.0.0.1:9222</code> in config.yaml.',

  'capability.browser.title': 'Browser',
  'capability.browser.badge': 'needs a browser',
  'capability.browser.camofox': 'Hermes browses through Camofox.',
  'capability.browser.lightpanda': 'The engine is Lightpanda, which needs no Chromium.',
  'capability.browser.driver.fix': 'Install Node.js, whose <code>npx</code> Hermes uses to fetch agent-browser.',
  'capability.browser.chromium.fix':
    'Run <code>npx agent-browser install</code>, or set <code>browser.cdp_url</code> in config.yaml.',
  'capability.browser.replaced':
    'Hermes therefore offers <code>browser_exec</code> in place of the other browser tools.',
  'capability.browser.replaced.summary': 'Replaced by browser_exec',
  'capability.browser.replaced.badge': 'replaced by browser_exec',
  'capability.browser.replaced.fix':
    'To get them back, set <code>browser.backend</code> to <code>off</code> in config.yaml.',

  'capability.browser_exec.title': 'Browser Use',
  'capability.browser_exec.badge': 'needs Browser Use',
  'capability.browser_exec.chosen': '<code>browser.backend</code> is <code>browser-use</code>.',
  'capability.browser_exec.off':
    '<code>browser.backend</code> is set to something other than <code>browser-use</code>.',
  'capability.browser_exec.fix':
    'Install uv and set <code>browser.backend</code> to <code>browser-use</code> in config.yaml. This replaces the other browser tools.',
  'capability.browser_exec.camofox.fix':
    'Remove <code>CAMOFOX_URL</code>, and <code>camofox</code> from <code>browser.cloud_provider</code>.',

  'capability.web.title': 'Web search',
  'capability.web.badge': 'needs a search provider',
  'capability.web.keyless': 'This Hermes can search without a key.',
  'capability.web.named':
    '<code>{key}</code> names a provider. Hermes offers the tools for that alone, but calls fail if the provider lacks its key.',
  'capability.web.fix':
    'Set one provider’s key, such as <code>TAVILY_API_KEY</code> or <code>EXA_API_KEY</code>, in {file}.',

  'capability.terminal.title': 'Terminal and files',
  'capability.terminal.badge': 'needs a terminal backend',
  'capability.terminal.local': 'Commands run on Hermes’ own machine, so there is nothing to set up.',
  'capability.terminal.untried': 'Hermes runs it to see whether it works; Toolboard does not.',
  'capability.terminal.program.fix':
    'Install <code>{name}</code>, or choose another <code>terminal.backend</code> in config.yaml.',
  'capability.terminal.other':
    '<code>terminal.backend</code>, or else <code>TERMINAL_ENV</code>, names no backend that Hermes has.',
  'capability.terminal.other.fix':
    'Set <code>terminal.backend</code> in config.yaml to local, docker, singularity, ssh, modal, daytona or vercel_sandbox.',

  'capability.code_execution.title': 'Code execution',
  'capability.code_execution.badge': 'needs Vercel Sandbox',
  'capability.code_execution.ready': 'Needs nothing with this terminal backend.',

  'capability.computer_use.title': 'Computer use',
  'capability.computer_use.badge': 'needs cua-driver',
  'capability.computer_use.fix': 'Run <code>hermes computer-use install</code>.',
  'capability.computer_use.chosen':
    '<code>HERMES_CUA_DRIVER_CMD</code> names no program, and Hermes then looks no further.',
  'capability.computer_use.chosen.fix': 'Correct or remove <code>HERMES_CUA_DRIVER_CMD</code>.',

  'capability.vision.title': 'Vision',
  'capability.vision.badge': 'needs a vision model',
  'capability.vision.unknown':
    'Only Hermes can tell whether <code>auxiliary.vision</code> or one of your providers has a model that sees images.',

  'capability.image_gen.title': 'Image generation',
  'capability.image_gen.badge': 'needs an image provider',
  'capability.video_gen.title': 'Video generation',
  'capability.video_gen.badge': 'needs a video provider',
  'capability.video_gen.fix':
    'Set <code>FAL_KEY</code>, <code>DEEPINFRA_API_KEY</code> or <code>XAI_API_KEY</code> in {file}.',
  'capability.xai_video.title': 'xAI video editing',
  'capability.xai_video.badge': 'needs xAI video',
  'capability.xai_video.other': '<code>video_gen.provider</code> is not <code>xai</code>.',
  'capability.xai_video.fix': 'Set <code>video_gen.provider</code> to <code>xai</code> in config.yaml.',
  'capability.bfl.title': 'FLUX video',
  'capability.bfl.badge': 'needs a Nous login',
  'capability.tts.title': 'Text to speech',
  'capability.tts.badge': 'needs a speech provider',
  'capability.tts.command': 'The provider is a command of your own, which Hermes does not check.',

  'capability.discord.title': 'Discord’s own tools',
  'capability.discord.badge': 'needs DISCORD_BOT_TOKEN',
  'capability.feishu.title': 'Feishu',
  'capability.feishu.badge': 'needs lark_oapi',
  'capability.spotify.title': 'Spotify',
  'capability.spotify.badge': 'needs a Spotify login',
  'capability.spotify.fix': 'Run <code>hermes auth spotify</code>.',

  'capability.cronjob.title': 'Scheduling',
  'capability.cronjob.badge': 'not in ACP sessions',
  'capability.cronjob.source':
    'Hermes offers it in chats and in the gateway, but not through ACP or <code>hermes -z</code>.',
  'capability.yuanbao.title': 'Yuanbao',
  'capability.yuanbao.badge': 'needs Yuanbao',
  'capability.yuanbao.source': 'These tools work only in a gateway that is connected to Yuanbao.',
  'capability.yuanbao.fix':
    'Set <code>YUANBAO_APP_ID</code> and <code>YUANBAO_APP_SECRET</code> in {file}, and restart the gateway.',
  'capability.reactions.title': 'Message reactions',
  'capability.reactions.badge': 'needs message reactions',
  'capability.reactions.off': '<code>display.message_reactions</code> is off.',
  'capability.reactions.fix': 'Set <code>display.message_reactions</code> to <code>true</code> in config.yaml.',
  'capability.memory_provider.title': 'Memory provider',
  'capability.memory_provider.badge': 'needs its memory plugin',
  'capability.context_engine.title': 'Context engine',
  'capability.context_engine.badge': 'needs its context plugin',

  'capability.endpoint.untested':
    '<code>{address}</code> is on another machine, so it is contacted only when you click Test.',
  'capability.endpoint.waiting': 'Waiting for <code>{address}</code> to answer.',
  'capability.endpoint.moved': 'The address has just changed, so nothing was contacted.',
  'capability.endpoint.invalid.homeassistant':
    '<code>HASS_URL</code> is not an address that starts with <code>http://</code> or <code>https://</code>.',
  'capability.endpoint.invalid.cdp':
    'Chrome’s debugging address is not a URL such as <code>http://127.0.0.1:9222</code>. Hermes adds no scheme and expands no variable there.',
  'capability.endpoint.answers.homeassistant': 'Home Assistant at <code>{address}</code> accepts the token.',
  'capability.endpoint.answers.cdp': 'A browser answers at <code>{address}</code>.',
  'capability.endpoint.product': '{product} answers at <code>{address}</code>.',
  'capability.endpoint.rejected.homeassistant':
    'Home Assistant at <code>{address}</code> rejects the token (HTTP {status}). Replace <code>HASS_TOKEN</code>.',
  'capability.endpoint.rejected.cdp': '<code>{address}</code> refuses access (HTTP {status}).',
  'capability.endpoint.unexpected.homeassistant':
    '<code>{address}</code> answers, but not as Home Assistant (HTTP {status}).',
  'capability.endpoint.unexpected.cdp': '<code>{address}</code> answers, but not as a browser (HTTP {status}).',
  'capability.endpoint.inconclusive':
    '<code>{address}</code> answers but gives no version. Its WebSocket was not opened, since that can start a paid session.',
  'capability.endpoint.redirected':
    '<code>{address}</code> redirects elsewhere (HTTP {status}), which Toolboard does not follow. Set the final address.',
  'capability.endpoint.unreachable':
    'Nothing answers at <code>{address}</code>. Check that it is running, and that the address is right.',
  'capability.endpoint.timed-out': '<code>{address}</code> did not answer in time.',
  'capability.endpoint.untrusted':
    'No secure connection could be made to <code>{address}</code>. Check its certificate.',
} as const;
