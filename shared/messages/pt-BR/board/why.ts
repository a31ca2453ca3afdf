export const why = {
  'badge.some': '{badge} ({count}/{total})',
  'badge.unlisted': 'não listado',
  'badge.opt-in': 'opcional',

  'heading.on': 'Por que está ligado',
  'heading.missing': 'Por que está ligado, mas não é oferecido',
  'heading.waiting': 'Por que liga assim que a chave for definida',
  'heading.mixed': 'Por que está ligado em parte',
  'heading.off': 'Por que está desligado',
  'heading.blocked': 'Por que está bloqueado',
  'heading.impossible': 'Por que não é possível aqui',
  'heading.unenforced': 'Por que está desligado, mas sem efeito',
  'heading.everywhere':
    '{blocked, select, true {Por que está bloqueado} mixed {Por que está bloqueado em parte} other {Não está bloqueado}}',

  'why.concerns': 'Vale para {tools}.',
  'why.managed': 'Travado: vem da configuração gerenciada <code>{path}</code>.',
  'why.default': '{platform} usa o padrão do Hermes, <code>{bundle}</code>, que inclui isto',
  'why.listed': '<code>{name}</code> está na lista de {platform}',
  'why.implied': '<code>{name}</code> vem com <code>{bundle}</code>, que está na lista de {platform}',
  'why.borrowed': 'Vem junto com <code>{name}</code>.',
  'why.surface': '{platform} sempre recebe <code>{name}</code>, não importa o que as listas digam',
  'why.context-engine': 'Você definiu um motor de contexto próprio',
  'why.credential':
    'Foi ligado pelas suas credenciais da xAI, já que você não escolheu os conjuntos de {platform} um a um',
  'why.recently-shipped': '<code>{name}</code> é novidade no Hermes e fica ligado até você desligar',
  'why.comes-back': 'O Hermes dá <code>{name}</code> à plataforma {platform}, não importa o que a lista diga',
  'why.plugin-default': 'As ferramentas de um plugin ficam ligadas até você desligar',
  'why.every-server': 'Nenhum servidor MCP foi escolhido para {platform}, por isso recebe todos',
  'why.empty-list': 'A lista de {platform} acaba vazia, o que a TUI e o Desktop entendem como todas as ferramentas',
  'why.not-listed': '<code>{name}</code> não está na lista de {platform}',
  'why.not-in-default': '{platform} usa o padrão do Hermes, <code>{bundle}</code>, que não inclui isto',
  'why.default-off': '<code>{name}</code> fica desligado até você ligar',
  'why.not-a-list': 'A entrada desta plataforma não é uma lista, por isso o Hermes a ignora.',
  'why.waits-for-credential':
    'O Hermes liga <code>{name}</code> para {platform} por conta própria assim que a chave for definida',
  'why.memory-stores-off': 'As duas memórias estão desligadas, por isso toda chamada de <code>memory</code> falha',
  'why.dormant-bundle': '<code>{name}</code> é um conjunto personalizado e não dá nada sem o plugin do Toolboard.',
  'why.tool-in-list': '<code>{name}</code> é uma ferramenta. Ali o Hermes só lê conjuntos.',
  'why.no-mcp': 'Os servidores MCP estão desligados para {platform}, por <code>no_mcp</code>',
  'why.other-servers': 'Só outros servidores MCP foram escolhidos para {platform}: {servers}',
  'why.shadowed': 'Um conjunto também se chama <code>{name}</code>, e o Hermes o liga no lugar do servidor',
  'why.not-blocked': 'Sem bloqueio geral',
  'why.server-disabled': 'O servidor <code>{name}</code> está desabilitado',
  'why.filtered': 'O filtro de ferramentas de <code>{name}</code> deixa isto de fora',
  'why.disabled': '<code>{name}</code> está bloqueado em todo lugar, em <code>agent.disabled_toolsets</code>',
  'why.disabled-ignored': '{platform} ignora esse bloqueio.',
  'why.denied': '<code>{name}</code> está desligado para {platform}',
  'why.denied-everywhere': '<code>{name}</code> está desligado para todas as plataformas',
  'why.malformed': 'Os ajustes do plugin não são listas de nomes, por isso ele retém todas as ferramentas',
  'why.plugin-enforces': 'O plugin do Toolboard garante isso.',
  'why.plugin-will-enforce': 'O plugin do Toolboard vai garantir isso.',
  'why.kanban-on': 'Este perfil optou pelo kanban',
  'why.kanban-off': 'O Hermes esconde o kanban até que ele conste em <code>toolsets</code>, na raiz da configuração',
  'why.kanban-workers': 'Os workers iniciados pelo dispatcher do kanban o recebem mesmo assim.',
  'why.prerequisite': '{title}: {summary}',
  'why.own-list': '<code>{name}</code> está na sua própria lista, usada no lugar da de {platform}',
  'why.own-list-adds': 'O Hermes acrescenta <code>{name}</code> à lista própria',
  'why.own-list-lacks': '<code>{name}</code> não está na sua própria lista, usada no lugar da de {platform}',
  'why.no-prerequisite': 'Não exige credenciais nem programas',
  'why.needs-shell': '<code>{name}</code> só vem junto com <code>terminal</code>',
  'why.here-ready': '{title}: disponível nesta plataforma',
  'why.here-missing': '{title}: indisponível nesta plataforma',
  'why.here-unknown': '{title}: só uma sessão em andamento sabe dizer',
  'why.server-runs': 'Oferecido enquanto o Hermes estiver conectado ao servidor',
  'why.server-unlisted': 'As ferramentas do servidor ainda não foram listadas',
  'why.plugin-unlisted': 'Só o próprio Hermes sabe se um plugin fornece este conjunto, e com quais ferramentas',

  'note.way-round':
    'Em {platforms}, o agente ainda consegue fazer o que as ferramentas desligadas fazem, por meio de {tools}.',
  'note.not-enforced': 'O agente ainda recebe isto, pois só o plugin do Toolboard consegue desligar.',
  'note.codex':
    'Com o app server do Codex, o agente tem o shell e as ferramentas de arquivo do próprio Codex, não importa o que esteja definido aqui.',
  'note.provider-search':
    'A xAI faz esta busca nos servidores dela. Para mantê-la desligada, o plugin a retira de cada requisição.',
  'note.shared-list': '{platforms} usam a mesma lista, por isso os seus conjuntos mudam juntos.',
  'note.coding-focus':
    'Em um projeto de código, <code>agent.coding_context: focus</code> troca a lista por <code>coding</code> e pelos servidores MCP.',
  'note.deferred':
    'O Hermes deixa isto atrás de <code>tool_search</code>, e só há custo em tokens quando o agente faz a busca.',

  'note.exceeds': 'Esta execução recebe mais do que {platform}: {tools}.',

  'change.impossible': 'Nenhum ajuste liga isto aqui.',
  'change.blocked':
    'Desligue o bloqueio geral, ou desbloqueie aqui enquanto as outras plataformas continuam sem isso.{hasChoice, select, true { Para tanto, cada uma delas ganha a própria lista, ou o plugin retém a ferramenta nelas com menos linhas.} other {}}',
  'change.plain': '{verb, select, on {Marque a caixa} off {Desmarque a caixa} other {Vire a chave}} para mudar.',
  'change.by-setting':
    '{verb, select, on {Ligar} off {Desligar} blocked {Bloquear} other {Desbloquear}} altera {settings}.',
  'change.by-plugin':
    '{verb, select, on {Ligar} off {Desligar} blocked {Bloquear} other {Desbloquear}} altera {settings}, com a ajuda do plugin do Toolboard.',

  'action.switch': '{verb, select, on {Ligar} off {Desligar} blocked {Bloquear em todas} other {Desbloquear}}',
  'action.unblock-on': 'Desbloquear só em {platforms}',
  'action.unblock-by-plugin': 'Desbloquear só em {platforms}, com o plugin',
  'action.off-too': '{count, plural, =1 {Desligar essa também} other {Desligar essas também}}',
  'action.install-plugin': 'Instalar o plugin',
};
