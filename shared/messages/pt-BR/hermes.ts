export const hermes = {
  'hermes.label.unasked': 'Hermes {version}',
  'hermes.label.confirmed':
    'Confirmado pelo Hermes {version}{plugins, plural, =0 {} =1 {, exceto # plugin} other {, exceto # plugins}}',
  'hermes.label.partial': 'O Hermes {version} respondeu em parte',
  'hermes.label.older-rules': 'Regras da {rules} no Hermes {version}',
  'hermes.label.differs': 'Hermes {version} diverge em {count, plural, =1 {# célula} other {# células}}',
  'hermes.label.outdated': 'Hermes {version}: confirmação vencida',
  'hermes.label.asking': 'Consultando o Hermes…',

  'hermes.title': 'Hermes instalado',
  'hermes.version': 'Versão {version}',
  'hermes.unverified-release': '{version} (não verificada)',
  'hermes.no-version': 'Versão desconhecida',
  'hermes.state.unasked':
    'A matriz segue a cópia das regras que vem no Toolboard. O seu Hermes pode confirmá-la e dizer quais são as ferramentas dos seus plugins.',
  'hermes.state.confirmed': 'Com os ajustes salvos, o Hermes seleciona as mesmas ferramentas em todas as plataformas.',
  'hermes.state.partial':
    'Até onde foi possível consultar, o Hermes seleciona as mesmas ferramentas. O resto segue as regras do Toolboard.',
  'hermes.state.differs':
    'O Hermes seleciona ferramentas diferentes das que as regras do Toolboard preveem. A matriz mostra a resposta do Hermes.',
  'hermes.state.outdated':
    'Desde a consulta ao Hermes, mudou algo de que a escolha dele depende, como os ajustes de ferramentas ou os plugins.',
  'hermes.more': 'Também recebe',
  'hermes.fewer': 'Não recebe',
  'hermes.unloaded':
    'Estes plugins falharam ou retiveram ferramentas sem os seus segredos, a rede e os seus programas, e seguem desconhecidos: {plugins}.',
  'hermes.ask': 'Consultar o Hermes',
  'hermes.ask-again': 'Consultar de novo',
  'hermes.what-it-does':
    'Isso executa o Hermes e os plugins habilitados por alguns segundos, em uma pasta temporária, sem rede e sem os seus segredos. {syncs, select, true {O inicializador dele pode antes atualizar os pacotes, por isso só roda quando você pede.} other {Daí em diante, o Toolboard consulta de novo sempre que algo muda.}}',
  'hermes.lock-instead': 'Travar sem ele',
  'hermes.not-now': 'Agora não',
  'hermes.uncovered': 'A resposta não cobre {settings}.',
  'hermes.missed': 'O Hermes não conseguiu responder sobre {parts}: {error}',
  'hermes.doubt.plugins':
    'As ferramentas {count, plural, =1 {do plugin} other {dos plugins}} {plugins} são desconhecidas até o Hermes ser consultado.',
  'hermes.doubt.release': 'As regras do Toolboard não foram conferidas com o Hermes {version}.',
  'hermes.cli.offer':
    'Execute <code>toolboard confirm</code> para consultá-lo. Isso executa o Hermes e os plugins habilitados em uma pasta temporária.',
  'hermes.cli.unchanged': 'Até onde o Toolboard sabe, nada precisa mudar. Nada foi gravado.',
  'hermes.cli.try-again': 'Execute <code>toolboard confirm</code> para tentar de novo.',
  'hermes.cli.no-ask': 'Tire <code>--no-ask</code> para consultar o Hermes.',
  'hermes.cli.flag': 'nunca iniciar o Hermes, mesmo que a resposta dele esteja vencida',
  'hermes.refusal.ask-first':
    'O plugin por trás de <code>{name}</code> não diz como se chama o conjunto dele, então não há garantia de que desligá-lo funcione. {asked, select, true {Trave} other {Consulte o Hermes, ou trave}} a plataforma.',
  'hermes.finding.listed':
    '<code>{name}</code> não dá nada: o plugin <code>{plugin}</code> está instalado, mas não habilitado. Execute <code>hermes plugins enable {plugin}</code> para usá-lo.',
  'hermes.finding.installed':
    'O plugin <code>{plugin}</code> está instalado, mas não consta em <code>plugins.enabled</code>, então nenhuma plataforma recebe as ferramentas dele.',

  'hermes.why.unknown-check': 'Há uma verificação própria, que só um Hermes em execução consegue fazer',
  'hermes.why.heading': 'Por que pode estar ligado',
  'hermes.why.unasked': 'O plugin está habilitado, e o Hermes não disse para onde vão as ferramentas dele',
  'hermes.why.more': 'O Hermes {version} seleciona isto aqui, ao contrário das regras do Toolboard',
  'hermes.why.fewer': 'O Hermes {version} não seleciona isto aqui, ao contrário das regras do Toolboard',

  'hermes.cannot.not-found':
    'Nenhum Hermes instalado foi encontrado. Se ele estiver em um lugar incomum, aponte <code>HERMES_INSTALL_DIR</code> para lá.',
  'hermes.cannot.catalog-file':
    'Há um arquivo de catálogo em uso. Tire <code>--catalog</code> para consultar o Hermes.',
  'hermes.cannot.no-python':
    'O Toolboard não encontrou o ambiente Python do Hermes em {folder}. Aponte <code>HERMES_DESKTOP_PYTHON</code> para o Python dele.',
  'hermes.failed.start': 'Não foi possível iniciar o Hermes: {cause}',
  'hermes.failed.launcher': 'O inicializador {launcher} não informou qual é o Python dele ({status}).',
  'hermes.failed.timeout': 'O Hermes não respondeu em {seconds} segundos e foi encerrado.',
  'hermes.failed.ended': 'O Hermes terminou sem responder ({status}).',
  'hermes.failed.error': 'O Hermes não conseguiu responder: {error}',
  'hermes.failed.garbled': 'A resposta do Hermes veio em um formato que o Toolboard não conhece.',
};
