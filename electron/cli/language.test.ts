import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

function homeIn(variables) {
  const home = homeWith({ 'config.yaml': 'platform_toolsets:\n  cli: [web]\n' });
  Object.assign(process.env, variables);
  return home;
}

test.each([
  [{ LANG: 'pt_BR.UTF-8' }, 'Uso:'],
  [{ LANG: 'en_US.UTF-8', LC_MESSAGES: 'pt_PT' }, 'Uso:'],
  [{ LANG: 'pt_BR.UTF-8', LC_ALL: '' }, 'Uso:'],
  [{ LC_MESSAGES: 'pt_BR.UTF-8', LC_ALL: 'C' }, 'Usage:'],
  [{ LANG: 'de_DE.UTF-8' }, 'Usage:'],
])('with %o the help begins with %s', async (variables, title) => {
  expect((await homeIn(variables).toolboard('--help')).stdout.split(' ')[0]).toBe(title);
});

test.each([
  ['list --jsno', "erro: opção desconhecida '--jsno'\n(Você quis dizer --json?)\n"],
  ['reset', "erro: falta a opção obrigatória '--platform <key>'\n"],
  ['list --role boss', "erro: o papel 'boss' não é ordinary, worker, orchestrator nem child\n"],
  ['list --platform telgram', 'Não há plataforma chamada "telgram". Você quis dizer "telegram"?\n'],
])('%s is refused in Portuguese', async (line, stderr) => {
  expect(await homeIn({ LANG: 'pt_BR' }).toolboard(line)).toEqual({ code: 2, stdout: '', stderr });
});

test('keys, codes and states in JSON do not follow the language', async () => {
  const { json } = homeIn({});
  const fixed = async () => {
    const [{ state, reasons }] = (await json('why web --platform cli')).answers;
    const { error } = await json('disable write_file --platform telegram');
    const { status } = await json('plugin status');
    return [await json('list'), state, reasons.map(({ code }) => code), error.code, status];
  };
  const english = await fixed();
  process.env.LANG = 'pt_BR';
  expect(await fixed()).toEqual(english);
});
