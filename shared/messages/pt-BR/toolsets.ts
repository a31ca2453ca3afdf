export const toolsets = {
  'toolsets.page': 'Conjuntos',
  'toolsets.filter': 'Filtrar conjuntos',
  'toolsets.filter-or-add': 'Filtre, ou digite um nome e Enter',
  'toolsets.no-match': 'Nenhum conjunto encontrado.',
  'toolsets.remove': 'Remover {name}',
  'toolsets.kind':
    '{kind, select, custom {Personalizados} core {De núcleo} composite {Compostos de outros} mcp {Servidores MCP} plugin {Plugins} platform {Padrões de plataforma} other {Todas as ferramentas}}',
  'toolsets.badge':
    '{kind, select, custom {Personalizado} core {De núcleo} composite {Composto de outros} mcp {Servidor MCP} plugin {Plugin} platform {Padrão de plataforma} other {Todas as ferramentas}}',
  'toolsets.lacks-prerequisite': '{summary}, por isso o Hermes não oferece {tools}.',
  'toolsets.ignored': 'ignorado',
  'toolsets.unknown': 'desconhecidas',
  'toolsets.details': 'O conjunto escolhido',
  'toolsets.about.custom':
    'Um grupo de conjuntos que você criou. Ele vale nas listas das plataformas e em <code>--toolsets</code> enquanto o plugin do Toolboard estiver instalado.',
  'toolsets.about.wildcard':
    'Todos os conjuntos: embutidos, de MCP, de plugins e personalizados. Cada ferramenta ainda precisa da sua credencial ou do seu programa.',
  'toolsets.includes': 'Inclui',
  'toolsets.tools': 'Ferramentas',
  'toolsets.size':
    '{count, plural, =0 {Nenhuma ferramenta} =1 {# ferramenta} other {# ferramentas}}{tokens, plural, =0 {} other {, cerca de {tokens, number, ::compact-short} tokens por requisição}}',
  'toolsets.unlisted': 'Só um Hermes em execução conhece todas as ferramentas deste conjunto.',
  'toolsets.uses': 'Quem usa',
  'toolsets.unused': 'Nenhuma plataforma, conjunto, tarefa do cron ou rota de webhook o usa.',
  'toolsets.use':
    '{kind, select, default {Padrão de} listed {Na lista de} whole {Ligado para} part {Em parte para} bundle {Incluído em} setting {Citado em} cron {Tarefas do cron} other {Rotas de webhook}}',
  'toolsets.beside-cli': 'Comparado a hermes-cli',
  'toolsets.adds': '{count, number} a mais',
  'toolsets.lacks': '{count, number} a menos',
  'toolsets.same': 'As ferramentas são as mesmas.',
  'toolsets.server-disabled': 'Este servidor está desabilitado, por isso o conjunto está vazio.',
  'toolsets.default-only':
    '<code>{name}</code> funciona como padrão da própria plataforma. Em <code>--toolsets</code>, não dá nada.',
  'toolsets.kanban-gate':
    'As ferramentas do kanban ficam escondidas, mesmo com <code>all</code>, até que <code>kanban</code> conste em <code>toolsets</code>, na raiz da configuração, ou o dispatcher inicie a sessão como worker.',
  'toolsets.borrows':
    'Uma lista que cita <code>{name}</code> também recebe {tools}, que a matriz mostra em outra linha.',
  'toolsets.live.engine':
    'O seu motor de contexto entrega as ferramentas a cada sessão que começa, por isso só uma sessão em andamento as conhece.',
  'toolsets.live.no-engine':
    '<code>context_engine</code> fica vazio até <code>context.engine</code> indicar um plugin, que entrega as ferramentas a cada sessão que começa.',
  'toolsets.live.cdp':
    '<code>/browser connect</code> pode liberar as ferramentas de depuração do Chrome em uma sessão em andamento. O endereço fica dentro daquele processo, onde o Toolboard não o vê.',

  'compare.open': 'Comparar…',
  'compare.title': 'Comparar',
  'compare.intro':
    'Em uma plataforma, ficam de fora as ferramentas a que falta uma chave ou um programa, como na matriz.',
  'compare.left': 'Primeiro',
  'compare.right': 'Segundo',
  'compare.platforms': 'Plataformas',
  'compare.only': 'Só em {name}',
  'compare.both': 'Nos dois',

  'custom.new': 'Novo conjunto',
  'custom.give': 'Dar a uma plataforma',
  'custom.give.has': 'já tem',
  'custom.found': '{count, plural, =1 {Seu conjunto personalizado:} other {Seus conjuntos personalizados:}}',
  'custom.edit': 'Editar ou renomear…',
  'custom.edit-title': 'Editar {name}',
  'custom.delete': 'Excluir',
  'custom.deleted':
    'Salvar exclui <code>{name}</code>. As listas e os conjuntos que o citavam mantêm as ferramentas; as tarefas do cron e as rotas de webhook ficam por sua conta.',
  'custom.intro':
    'Um conjunto personalizado reúne vários conjuntos sob um nome. Ele precisa do plugin do Toolboard, que é instalado ao salvar, se faltar.',
  'custom.name': 'Nome',
  'custom.members': 'Membros',
  'custom.start': 'Dê um nome e escolha os membros.',
  'custom.renamed':
    'As listas das plataformas, os outros conjuntos e os bloqueios acompanham o novo nome. As tarefas do cron e as rotas de webhook, não.',
  'custom.effects': 'Efeito nas plataformas',
  'custom.add': 'Adicionar às alterações',
  'custom.meant': 'Nenhum conjunto se chama <code>{name}</code>. Você quis dizer <code>{meant}</code>?',
  'custom.shadowed':
    'Outro conjunto ou um servidor MCP tem este nome, por isso o plugin ignora esta entrada. Renomeie-a.',
  'custom.misshapen':
    'Esta entrada não é uma lista de nomes de conjuntos, por isso o plugin a ignora. Ao editar, ela é substituída.',
  'custom.from': 'Salvar como conjunto…',
  'custom.from.label': 'Partir de uma plataforma',
  'custom.from.partial':
    'Um conjunto personalizado é feito de conjuntos inteiros e não desliga ferramentas avulsas. De fora, pois {platform} tem só parte do conjunto: {tools}.',
  'custom.from.native': 'De fora, pois {platform} já acrescenta por conta própria: {tools}.',
  'custom.from.servers':
    'Um conjunto personalizado não barra servidores MCP. A plataforma que o listar continua a recebê-los, a menos que a lista dela diga o contrário.',

  'session.result': 'O que a sessão recebe',
  'session.title': 'Uma sessão',
  'session.intro': 'Escolha os conjuntos de uma única conversa. Nada é gravado na configuração.',
  'session.own-list': 'Se você não escolher nenhum, vale a lista da CLI.',
  'session.picked': 'Conjuntos da sessão',
  'session.role': 'Papel',
  'session.role.name':
    '{role, select, worker {Worker do kanban} orchestrator {Orquestrador} child {Subagente} other {Comum}}',
  'session.role.about':
    '{role, select, worker {É o dispatcher do kanban que inicia um worker e acrescenta as ferramentas do kanban; o comando sozinho não cria um.} orchestrator {Uma sessão de um perfil que optou pelo kanban. Ela também pode listar e liberar tarefas impedidas.} child {Um subagente que esta sessão inicia com <code>delegate_task</code>.} other {Uma conversa que você inicia.}}',
  'session.command': 'Comando',
  'session.shell': 'Shell',
  'session.shell.name': '{shell, select, powershell {PowerShell} other {Shell POSIX}}',
  'session.copy': 'Copiar',
  'session.copied': 'O comando foi copiado.',
  'session.unsaved': 'Esta página inclui as alterações não salvas. O comando só recebe o que está salvo.',
  'session.gets': 'Recebe',
  'session.out': 'Fica de fora',
  'session.out.none': 'Nada do que foi pedido fica de fora.',
  'session.out.server': 'O servidor MCP está desabilitado, ou o filtro dele as deixa de fora',
  'session.out.child': 'Um subagente nunca recebe estas',
  'session.out.disabled': 'Bloqueadas em todas as plataformas por <code>agent.disabled_toolsets</code>',
  'session.out.elsewhere': 'O Hermes só dá estas em outras plataformas',
  'session.out.dormant': 'Um conjunto personalizado não dá nada sem o plugin do Toolboard',
  'session.out.unpicked':
    'Esta versão do Hermes lê os nomes como a lista de uma plataforma, o que deixa estas desligadas',
  'session.out.worker': 'Só um orquestrador recebe estas',
  'session.out.kanban': 'Este perfil não optou pelo kanban',
  'session.out.denied': 'O plugin do Toolboard desliga estas, na CLI ou em todas as plataformas',
  'session.unfit': '<code>{name}</code> fica de fora: <code>--toolsets</code> não aceita um nome assim.',
  'session.unknown': '<code>{name}</code> não é um conjunto e não dá nada.',
  'session.meant': '<code>{name}</code> não é um conjunto e não dá nada. Você quis dizer <code>{meant}</code>?',
  'session.custom':
    'Ao iniciar, o Hermes pode dizer que não conhece <code>{name}</code>. O plugin o faz funcionar mesmo assim.',
  'session.not-opted-in':
    'Este perfil ainda não é orquestrador: o kanban não consta em <code>toolsets</code>, na raiz da configuração.',
  'session.opt-in': 'Ligar o kanban para a CLI',
  'session.pick-kanban': 'Um orquestrador só tem as ferramentas do kanban se os conjuntos dele as trouxerem.',
  'session.unenforced': 'Desligado, mas sem efeito: {tools}.',
  'session.uncertain': 'Só uma sessão em andamento sabe se pode contar com {tools}.',
  'session.lone-file':
    'O arquivo aberto não está em uma pasta do Hermes, por isso o comando roda com outra configuração.',

  'command.placeholder': 'Busca ou /tools disable browser',
  'command.label': 'Comando /tools',
  'command.completions': 'Sugestões',
  'command.platform': 'Para {platform}',
  'command.platform-hint': 'Para outra plataforma, selecione uma célula dela na matriz.',
  'command.usage':
    'Digite <code>/tools list</code>, ou <code>/tools enable</code> ou <code>disable</code> seguido de nomes.',
  'command.about.list': 'Mostra o que está ligado e desligado.',
  'command.about.enable': 'Liga conjuntos ou ferramentas.',
  'command.about.disable': 'Desliga conjuntos ou ferramentas.',
  'command.about.tool': 'Escolhe a ferramenta quando um conjunto tem o mesmo nome.',
  'command.list': 'Os conjuntos de {platform}, com as alterações não salvas.',
  'command.mixed': 'Ligado em parte',
  'command.enable': 'Enter liga {names} para {platform}.',
  'command.disable': 'Enter desliga {names} para {platform}.',
  'command.already':
    '{names} já {verb, select, enable {{count, plural, =1 {está ligado} other {estão ligados}}} other {{count, plural, =1 {está desligado} other {estão desligados}}}} para {platform}.',
  'command.meant': 'Nenhum conjunto ou ferramenta se chama <code>{name}</code>. Você quis dizer <code>{meant}</code>?',
  'toolsets.mode.browse': 'Explorar',
  'toolsets.mode.session': 'Para uma sessão',
};
