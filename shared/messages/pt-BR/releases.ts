export const releases = {
  'releases.help': 'mostra o que cada plataforma ganha e perde em outra versão do Hermes',
  'releases.say-which':
    'Diga com qual versão comparar, por exemplo <code>--catalog latest</code> ou <code>--catalog 0.23.0</code>.',
  'releases.open': 'Ver o que uma atualização vai mudar',
  'releases.title': 'O que uma atualização vai mudar',
  'releases.release': 'Comparar com o Hermes',
  'releases.heading': 'O que a sua configuração salva dá no Hermes {to}, em comparação com o {from}:',
  'releases.unreadable':
    'O Hermes {version} não consegue ler a sua configuração{line, select, 0 {} other {, por causa da linha {line}}}.',
  'releases.dropped':
    'O Hermes {to} não vem com {toolsets}. As ferramentas {count, plural, =1 {dele} other {deles}} só existem se você instalar um plugin que as tenha.',
  'releases.kept-out': 'A trava de {platform} barra {tools}, que seria novidade ali.',
  'releases.kept-out.everywhere': 'A trava de todas as plataformas barra {tools}, que seria novidade.',
  'releases.lock-advice':
    'Para barrar ferramentas novas em uma plataforma, trave-a antes de atualizar. Assim ela fica só com as ferramentas que tem hoje.',
  'releases.rename': '{old} {count, plural, =1 {passa} other {passam}} a ser <code>{current}</code>.',
  'releases.renamed': 'Algumas ferramentas só mudam de nome.',
  'releases.unverified':
    'As regras do Hermes {versions} não foram verificadas: vêm da leitura do código, e nunca foram executadas. Depois de atualizar, consulte o Hermes para confirmá-las.',
};
