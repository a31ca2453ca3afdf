import { readFileSync } from 'node:fs';

export const DISAGREES = "hermes.ALWAYS['telegram'] = {'terminal'}; hermes.NEVER['telegram'] = {'web'}";

/** The files of an installation inside a home. `quirk` is Python that runs as it starts. */
export const tinyHermes = (quirk = '', version = '0.20.4'): Record<string, string> => ({
  'hermes-agent/tiny_hermes.py': readFileSync(new URL('tiny_hermes.py', import.meta.url), 'utf8'),
  'hermes-agent/acp_adapter/session.py': '',
  'hermes-agent/hermes_cli/__init__.py': `__version__ = "${version}"\nimport tiny_hermes as hermes\n`,
  'hermes-agent/model_tools.py': `from tiny_hermes import compute as _compute_tool_definitions\nimport tiny_hermes as hermes\n${quirk}\n`,
});
