// Every variable, program, file and package that the checks look for. The types let a check name only what is listed
// here, so the query to the Host cannot miss any of it.

export const VARIABLES = [
  'AGENT_BROWSER_ENGINE',
  'BRAVE_SEARCH_API_KEY',
  'BROWSERBASE_API_KEY',
  'BROWSERBASE_PROJECT_ID',
  'BROWSER_CDP_URL',
  'BROWSER_USE_API_KEY',
  'CAMOFOX_URL',
  'DAYTONA_API_KEY',
  'DEEPINFRA_API_KEY',
  'DISCORD_BOT_TOKEN',
  'ELEVENLABS_API_KEY',
  'EXA_API_KEY',
  'FAL_KEY',
  'FIRECRAWL_API_KEY',
  'FIRECRAWL_API_URL',
  'GEMINI_API_KEY',
  'GOOGLE_API_KEY',
  'HASS_TOKEN',
  'HASS_URL',
  'HERMES_CUA_DRIVER_CMD',
  'HERMES_DISABLE_LAZY_INSTALLS',
  'HERMES_EXEC_ASK',
  'HERMES_GATEWAY_SESSION',
  'HERMES_INTERACTIVE',
  'HERMES_LAZY_INSTALL_TARGET',
  'HERMES_MEDIA_ALLOW_DIRS',
  'HERMES_MEDIA_DELIVERY_STRICT',
  'HERMES_MEDIA_TRUST_RECENT_FILES',
  'KEENABLE_API_KEY',
  'KREA_API_KEY',
  'MINIMAX_API_KEY',
  'MINIMAX_CN_API_KEY',
  'MISTRAL_API_KEY',
  'MODAL_TOKEN_ID',
  'MODAL_TOKEN_SECRET',
  'OPENAI_API_KEY',
  'OPENROUTER_API_KEY',
  'PARALLEL_API_KEY',
  'SEARXNG_URL',
  'TAVILY_API_KEY',
  'TERMINAL_ENV',
  'TERMINAL_SSH_HOST',
  'TERMINAL_SSH_USER',
  'TOOL_GATEWAY_USER_TOKEN',
  'VERCEL_OIDC_TOKEN',
  'VERCEL_PROJECT_ID',
  'VERCEL_TEAM_ID',
  'VERCEL_TOKEN',
  'VOICE_TOOLS_OPENAI_KEY',
  'XAI_API_KEY',
] as const;

export const PACKAGES = [
  'daytona',
  'ddgs',
  'edge_tts',
  'elevenlabs',
  'fal_client',
  'kittentts',
  'lark_oapi',
  'mistralai',
  'modal',
  'neutts',
  'piper',
  'vercel',
] as const;

/** `''` stands for PATH. */
const inFolders = (names: readonly string[], folders: readonly string[]) =>
  names.flatMap((name) => folders.map((folder) => (folder ? `${folder}/${name}` : name)));

const NODE_FOLDERS = [
  '',
  '${HERMES_HOME}/node/bin',
  '${HERMES_HOME}/node',
  '${HERMES_HOME}/node_modules/.bin',
  '/opt/homebrew/bin',
  '/usr/local/bin',
  '/usr/bin',
  '/bin',
];

export const PROGRAMS = {
  browserUse: inFolders(['browser-use', 'uvx'], ['${HERMES_HOME}/bin', '', '${HOME}/.local/bin', '${APPDATA}/uv/bin']),
  agentBrowser: [
    ...inFolders(['agent-browser'], [...NODE_FOLDERS, '${INSTALL}/node_modules/.bin']),
    ...inFolders(['npx'], NODE_FOLDERS),
  ],
  chromium: ['${AGENT_BROWSER_EXECUTABLE_PATH}', 'google-chrome', 'chromium', 'chromium-browser', 'chrome'],
  cuaDriver: inFolders(
    ['cua-driver'],
    [
      '',
      '${LOCALAPPDATA}/Programs/Cua/cua-driver/bin',
      '~/.local/bin',
      '~/.cargo/bin',
      '/opt/homebrew/bin',
      '/usr/local/bin',
    ],
  ),
  chosenCuaDriver: ['${HERMES_CUA_DRIVER_CMD}'],
  docker: [
    '${HERMES_DOCKER_BINARY}',
    'docker',
    'podman',
    ...inFolders(
      ['docker'],
      ['/usr/local/bin', '/opt/homebrew/bin', '/Applications/Docker.app/Contents/Resources/bin'],
    ),
  ],
  singularity: ['apptainer', 'singularity'],
};

export const FILES = {
  playwrightChromium: inFolders(
    ['chromium-*', 'chromium_headless_shell-*'],
    [
      '${PLAYWRIGHT_BROWSERS_PATH}',
      '~/.cache/ms-playwright',
      '~/Library/Caches/ms-playwright',
      '${LOCALAPPDATA}/ms-playwright',
    ],
  ),
  skills: ['${HERMES_HOME}/skills/*'],
  modalLogin: ['~/.modal.toml'],
  // Only the releases that can search without a key ship this file.
  keylessWeb: ['${INSTALL}/plugins/web/keyless_mcp.py'],
};

/** The settings that Hermes expands and then compares with a name, and the names that it knows. */
export const CHOICES = {
  'terminal.backend': ['local', 'docker', 'singularity', 'ssh', 'modal', 'daytona', 'vercel_sandbox'],
  'terminal.modal_mode': ['auto', 'direct', 'managed'],
  'web.backend': ['brave-free', 'ddgs', 'exa', 'firecrawl', 'keenable', 'parallel', 'searxng', 'tavily', 'xai'],
  'web.search_backend': [],
  'web.extract_backend': [],
  'image_gen.provider': ['fal', 'nous', 'deepinfra', 'krea', 'openai', 'openai-codex', 'openrouter', 'xai'],
  'video_gen.provider': ['fal', 'deepinfra', 'xai'],
  'tts.provider': ['edge', 'elevenlabs', 'gemini', 'kittentts', 'minimax', 'mistral', 'neutts', 'piper'],
  'tts.minimax.region': ['global', 'cn'],
};

export type VariableName = (typeof VARIABLES)[number];
export type PackageName = (typeof PACKAGES)[number];
