export const hermes = {
  'hermes.label.unasked': 'Hermes {version}',
  'hermes.label.confirmed': 'Confirmado pelo Hermes {version}',
  'hermes.label.differs': 'Hermes {version} diverge em {count, plural, =1 {# célula} other {# células}}',
  'hermes.label.outdated': 'Hermes {version}: confirmação vencida',
  'hermes.label.asking': 'Consultando o Hermes…',

  'hermes.title': 'Hermes instalado',
  'hermes.version': 'Versão {version}',
  'hermes.unverified-release': '{version} (não verificada)',
  'hermes.no-version': 'Versão desconhecida',
  'hermes.state.unasked':
    'A matriz segue a cópia das regras que vem no Toolboard. O seu Hermes pode confirmá-la e dizer quais são as ferramentas dos seus plugins.',
  'hermes.state.confirmed':
    'Com os ajustes salvos, o Hermes seleciona as mesmas ferramentas em todas as plataformas. Isso é conferido de novo sempre que você salva.',
  'hermes.state.differs':
    'O Hermes seleciona ferramentas diferentes das que as regras do Toolboard preveem. A matriz mostra a resposta do Hermes.',
  'hermes.state.outdated':
    'Desde a consulta ao Hermes, mudou algo de que a escolha dele depende, como os ajustes de ferramentas ou os plugins.',
  'hermes.more': 'Também recebe',
  'hermes.fewer': 'Não recebe',
  'hermes.unloaded':
    'A resposta não inclui o que não carregou sem os seus segredos, a rede e os seus programas: {plugins}.',
  'hermes.ask': 'Consultar o Hermes',
  'hermes.ask-again': 'Consultar de novo',
  'hermes.what-it-does':
    'Isso executa o Hermes e os plugins habilitados por alguns segundos, em uma pasta descartável, sem rede e sem os seus segredos.',

  'hermes.why.unknown-check': 'Há uma verificação própria, que só um Hermes em execução consegue fazer',
  'hermes.why.more': 'O Hermes {version} seleciona isto aqui, ao contrário das regras do Toolboard',
  'hermes.why.fewer': 'O Hermes {version} não seleciona isto aqui, ao contrário das regras do Toolboard',

  'hermes.cannot.here':
    'O painel lateral não inicia programas. Consulte o Hermes na janela do Toolboard, ou com <code>toolboard confirm</code>.',
  'hermes.cannot.not-found':
    'Nenhum Hermes instalado foi encontrado. Se ele estiver em um lugar incomum, aponte <code>HERMES_INSTALL_DIR</code> para lá.',
  'hermes.cannot.catalog-file':
    'Há um arquivo de catálogo em uso. Tire <code>--catalog</code> para consultar o Hermes.',
  'hermes.cannot.no-python':
    'O Toolboard não encontrou o ambiente Python do Hermes em {folder}. Aponte <code>HERMES_DESKTOP_PYTHON</code> para o Python dele.',
  'hermes.failed.start': 'Não foi possível iniciar o Hermes: {cause}',
  'hermes.failed.timeout': 'O Hermes não respondeu em {seconds} segundos e foi encerrado.',
  'hermes.failed.ended': 'O Hermes terminou sem responder ({status}).',
  'hermes.failed.error': 'O Hermes não conseguiu responder: {error}',
  'hermes.failed.garbled': 'A resposta do Hermes veio em um formato que o Toolboard não conhece.',
};
