import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalog } from '../../shared/testing/cases';
import { homeWith, mcpCache } from './testing/run';

const STEERING = 'a\u001B[2J\u009B\r\nFORGED\u200F\u202E\u2066\u061C\u2028';
const STEERING_SHOWN = String.raw`a\u001b[2J\u009b\u000d\u000aFORGED\u200f\u202e\u2066\u061c\u2028`;

/** The name as a server, a tool, a toolset, a platform, a plugin and a secret source, among planted secrets. */
function filesWith(name) {
  const quoted = (prefix = '') =>
    JSON.stringify(prefix + name).replaceAll(
      /[^ -~]/gu,
      (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return {
    'config.yaml': `# PLANTED
model: {api_key: PLANTED, base_url: "https://me:PLANTED@host/?key=PLANTED"}
platform_toolsets: # PLANTED
  telegram: [file, web, ${quoted()}, ${quoted('custom')}, ${quoted('unknown')}]
  ${quoted('platform')}: [web]
custom_toolsets: {${quoted('custom')}: [todo]}
plugins: {enabled: [${quoted()}], entries: {${quoted()}: {token: PLANTED}}}
secrets: {${quoted()}: {enabled: true, token: PLANTED}}
browser: {cdp_url: "ws://me:PLANTED@127.0.0.1:9/PLANTED"}
mcp_servers:
  ${quoted()}: {command: x, args: [--key, PLANTED], env: {KEY: PLANTED}}
  remote: {url: "https://host/PLANTED", headers: {Authorization: PLANTED}}
`,
    '.env': 'TELEGRAM_BOT_TOKEN=PLANTED\n',
    'auth.json': JSON.stringify({ providers: { nous: { access_token: 'PLANTED' } } }),
    'catalog.json': JSON.stringify({
      ...catalog,
      platforms: { ...catalog.platforms, [`platform${name}`]: catalog.platforms.telegram },
    }),
    ...mcpCache({ [name]: [name, 'other'], remote: ['one'] }),
  };
}

test.each([['__proto__'], ['constructor'], ['<img src=x onerror=alert(1)> $(x) a: b'], [STEERING, STEERING_SHOWN]])(
  'awkward name %# stays text in every command, and no secret shows',
  async (name, shown = name) => {
    const { toolboard, json, home } = homeWith(filesWith(name));
    const onItsPlatform = ['--platform', `platform${name}`, '--catalog', join(home, 'catalog.json')];
    const tool = `${name}:${name}`;
    const outputs = [];
    async function expectRun(code, line, ...more) {
      const asJson = await toolboard(
        line,
        ...more,
        '--json',
        ...(/^(?:en|dis)able|^preset/u.test(line) ? ['--dry-run'] : []),
      );
      const plain = await toolboard(line, ...more);
      expect([plain.code, asJson.code], `${line}: ${plain.stderr}`).toEqual([code, code]);
      expect(() => JSON.parse(asJson.stdout || '{}')).not.toThrow();
      outputs.push(plain.stdout, plain.stderr, asJson.stdout, asJson.stderr);
      return plain.stdout + plain.stderr;
    }

    expect(await expectRun(0, 'list --platform telegram')).toContain(`mcp-${shown} `);
    expect(await expectRun(0, 'list --toolsets', `no${name}!`)).toContain(`"no${shown}!"`);
    expect(await expectRun(1, 'check')).toContain(`custom${shown} gives`);
    expect(await expectRun(0, 'why --platform telegram', name)).toContain(`${shown} is on the list`);
    expect(await expectRun(0, 'why homeassistant', ...onItsPlatform)).toContain(`secrets.${shown},`);
    expect(await expectRun(2, 'why --platform telegram', `no such ${name}`)).toContain(`"no such ${shown}"`);
    expect(await expectRun(2, 'list --profile', `no ${name}`)).toContain(`no ${shown}`);
    expect(await expectRun(2, 'list --role', name)).toContain(`'${shown}'`);
    expect(await expectRun(2, 'restore', name)).toContain(`"${shown}"`);
    expect(await expectRun(3, 'disable --platform telegram', tool)).toContain('--install-plugin');
    await expectRun(0, 'disable --everywhere', tool);
    expect((await json('why --platform telegram', tool)).answers[0].state).toBe('blocked');
    expect(await expectRun(0, 'enable todo', ...onItsPlatform)).toContain(`applies on platform${shown} from`);
    await expectRun(0, 'preset --platform slack --install-plugin', `custom${name}`);
    await expectRun(0, 'reset --platform telegram');
    await expectRun(0, 'plugin status');
    await expectRun(0, 'plugin remove');
    await expectRun(2, 'confirm');
    await expectRun(0, 'history');
    const { id } = (await json('history')).history.at(-1);
    await expectRun(0, 'history', id);
    await expectRun(0, 'restore', id);

    const all = outputs.join('');
    expect(all).not.toMatch(/PLANTED|^FORGED|(?!\n)[\p{Cc}\p{Bidi_Control}\u2028]/mu);
    // A ready-made command holds nothing that a shell would act on.
    expect((all.match(/toolboard (?:en|dis)able [^"\n]*/gu) ?? []).join(' ')).toMatch(/^[\w .-]*$/u);
  },
);
