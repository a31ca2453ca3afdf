import type { Translation } from '../translation';
import type { why as english } from '../../en/board/why';

export const why: Translation<typeof english> = {
  'badge.some': '{badge} ({count}/{total})',
  'badge.unlisted': 'não listado',
  'badge.opt-in': 'opcional',

  'heading.on': 'Por que está ligado',
  'heading.missing': 'Por que está ligado, mas não é oferecido',
  'heading.mixed': 'Por que está ligado em parte',
  'heading.off': 'Por que está desligado',
  'heading.blocked': 'Por que está bloqueado',
  'heading.impossible': 'Por que não é possível aqui',
  'heading.unenforced': 'Por que está desligado, mas sem efeito',
  'heading.everywhere':
    '{blocked, select, true {Por que está bloqueado} mixed {Por que está bloqueado em parte} other {Não está bloqueado}}',

  'why.concerns': 'Vale para {tools}.',
  'why.managed': 'Travado: vem da configuração gerenciada <code>{path}</code>.',
  'why.default': '{platform} não tem lista própria, e o seu padrão, <code>{bundle}</code>, inclui isto',
  'why.listed': 'A lista de {platform} tem <code>{name}</code>',
  'why.implied': 'A lista de {platform} tem <code>{bundle}</code>, que traz <code>{name}</code>',
  'why.borrowed': '<code>{name}</code> traz esta ferramenta junto.',
  'why.surface': '{platform} sempre recebe <code>{name}</code>, não importa o que as listas digam',
  'why.context-engine': 'Você definiu um motor de contexto próprio',
  'why.credential': 'As suas credenciais da xAI ligam isto, já que a lista de {platform} não cita conjuntos avulsos',
  'why.recently-shipped': '<code>{name}</code> é novidade no Hermes e entra em todas as listas até você recusar',
  'why.comes-back': 'O Hermes dá <code>{name}</code> à plataforma {platform}, não importa o que a lista diga',
  'why.plugin-default': 'O conjunto de um plugin fica ligado até você recusá-lo',
  'why.every-server': '{platform} não cita nenhum servidor MCP, por isso recebe todos',
  'why.empty-list': 'Não sobra nada na lista de {platform}, e com isso a TUI e o Desktop recebem todas as ferramentas',
  'why.not-listed': 'A lista de {platform} não traz <code>{name}</code>',
  'why.not-in-default': '{platform} não tem lista própria, e o seu padrão, <code>{bundle}</code>, não inclui isto',
  'why.default-off': 'O Hermes só liga <code>{name}</code> quando a lista da plataforma pede',
  'why.not-a-list': 'A entrada desta plataforma não é uma lista, por isso o Hermes a ignora.',
  'why.waits-for-credential':
    '{platform} recebe <code>{name}</code> automaticamente assim que a credencial for definida. Nenhuma lista precisa mudar',
  'why.dormant-bundle': '<code>{name}</code> é um conjunto personalizado e não dá nada sem o plugin do Toolboard.',
  'why.tool-in-list': '<code>{name}</code> é uma ferramenta. Ali o Hermes só lê conjuntos.',
  'why.no-mcp': 'A lista de {platform} tem <code>no_mcp</code>',
  'why.other-servers': 'A lista de {platform} só cita outros servidores MCP: {servers}',
  'why.shadowed': 'Um conjunto também se chama <code>{name}</code>, e o Hermes o liga no lugar do servidor',
  'why.not-blocked': 'Sem bloqueio geral',
  'why.server-disabled': 'O servidor <code>{name}</code> está desabilitado',
  'why.filtered': 'O filtro de ferramentas de <code>{name}</code> deixa isto de fora',
  'why.disabled': '<code>{name}</code> está em <code>agent.disabled_toolsets</code>',
  'why.disabled-ignored': '{platform} não perde essas ferramentas por causa disso.',
  'why.denied': '<code>{name}</code> está desligado para {platform}',
  'why.denied-everywhere': '<code>{name}</code> está desligado para todas as plataformas',
  'why.malformed': 'Os ajustes do plugin não são listas de nomes, por isso ele retém todas as ferramentas',
  'why.plugin-enforces': 'O plugin do Toolboard garante isso.',
  'why.plugin-will-enforce': 'O plugin do Toolboard vai garantir isso.',
  'why.kanban-on': 'Este perfil optou pelo kanban',
  'why.kanban-off': 'O Hermes esconde o kanban até que ele conste em <code>toolsets</code>, na raiz da configuração',
  'why.kanban-workers': 'Os workers iniciados pelo dispatcher do kanban o recebem mesmo assim.',
  'why.prerequisite': '{title}: {summary}',
  'why.own-list': 'A lista própria, que substitui a de {platform}, tem <code>{name}</code>',
  'why.own-list-adds': 'O Hermes acrescenta <code>{name}</code> à lista própria',
  'why.own-list-lacks': 'A lista própria, que substitui a de {platform}, não traz <code>{name}</code>',
  'why.no-prerequisite': 'Não exige credenciais nem programas',
  'why.needs-shell': '<code>{name}</code> só vem junto com <code>terminal</code>',
  'why.here-ready': '{title}: disponível nesta plataforma',
  'why.here-missing': '{title}: indisponível nesta plataforma',
  'why.here-unknown': '{title}: só uma sessão em andamento sabe dizer',
  'why.server-runs': 'Oferecido enquanto o Hermes estiver conectado ao servidor',
  'why.server-unlisted': 'As ferramentas do servidor ainda não foram listadas',
  'why.plugin-unlisted': 'Só o próprio Hermes sabe se um plugin fornece este conjunto, e com quais ferramentas',

  'note.way-round': 'Em {platforms}, o agente ainda consegue fazer isso por meio de {tools}.',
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

  'change.cron-job':
    'O Toolboard apenas mostra as tarefas do cron. Altere esta com <code>hermes cron</code>, ou bloqueie a ferramenta em todas as plataformas.',
  'change.webhook-route':
    'O Toolboard apenas mostra as rotas de webhook. Altere o <code>toolsets</code> desta, ou bloqueie a ferramenta em todas as plataformas.',
  'change.impossible': 'Nenhum ajuste liga isto aqui.',
  'change.blocked': 'Tire o bloqueio de todas as plataformas, ou só desta, o que reescreve as listas das outras.',
  'change.plain': '{verb, select, on {Marque} blocked {Marque} other {Desmarque}} a caixa para mudar.',
  'change.by-setting':
    '{verb, select, on {Ligar} off {Desligar} blocked {Bloquear} other {Desbloquear}} altera {settings}.',
  'change.by-plugin':
    '{verb, select, on {Ligar} off {Desligar} blocked {Bloquear} other {Desbloquear}} altera {settings}, com a ajuda do plugin do Toolboard.',

  'action.switch': '{verb, select, on {Ligar} off {Desligar} blocked {Bloquear em todas} other {Desbloquear}}',
  'action.unblock-here': 'Desbloquear só aqui',
  'action.off-too': '{count, plural, =1 {Desligar essa também} other {Desligar essas também}}',
  'action.install-plugin': 'Instalar o plugin',
};
