export const rules = {
  'finding.result.kept': 'Com isso, {tools} {count, plural, =1 {continua} other {continuam}} valendo para {platforms}.',
  'finding.result.missing': 'Com isso, o agente fica sem {tools} em {platforms}.',
  'finding.result.none': 'Isso não muda as ferramentas de nenhuma plataforma.',
  'finding.result.gives-nothing': 'Isso não dá nada à plataforma {platform}.',
  'finding.result.blocks-nothing': 'Isso não bloqueia nada.',
  'finding.result.adds-nothing': 'Isso não acrescenta nada a <code>{bundle}</code>.',
  'finding.advice.only': 'Os conjuntos de cada plataforma são escolhidos em <code>platform_toolsets</code>.',
  'finding.advice.never':
    'Conjuntos são desligados em <code>platform_toolsets</code> ou em <code>agent.disabled_toolsets</code>; ferramentas avulsas, pelo plugin do Toolboard.',
  'finding.did-you-mean': 'Você quis dizer <code>{meant}</code>?',
  'finding.belongs-under': 'O lugar disso é em <code>{setting}</code>.',

  'finding.dead-key': 'A chave <code>{setting}</code> não influi nas ferramentas que o Hermes dá.',
  'finding.dead-key.top-level':
    'Na raiz da configuração, o Hermes só consulta <code>{setting}</code> para <code>kanban</code>.',
  'finding.dead-key.server-switch':
    'O Hermes ignora <code>{setting}</code>, por isso o servidor <code>{name}</code> ainda inicia e dá as suas ferramentas. Só <code>enabled: false</code> o impede.',
  'finding.dead-key.server-filter':
    'O Hermes ignora <code>{setting}</code>, que por isso não retém nenhuma ferramenta de <code>{name}</code>. Esse filtro se escreve <code>{meant}</code>.',
  'finding.dead-key.server-platforms':
    'O Hermes ignora <code>{setting}</code>, que por isso não tira <code>{name}</code> de nenhuma plataforma. Cada lista em <code>platform_toolsets</code> cita os seus próprios servidores.',
  'finding.dead-section':
    'O Hermes ignora <code>{setting}</code>, por isso nada ali tem efeito. A seção certa é <code>{meant}</code>, na raiz da configuração.',
  'finding.idle-key':
    'A chave <code>{setting}</code> não tem efeito sobre as ferramentas. Tudo já está como ela diz, então pode ser removida.',
  'finding.duplicate-key':
    '<code>{setting}</code> aparece na linha {first} e de novo na linha {last}. O Hermes fica com a última e descarta o resto sem avisar.',
  'finding.duplicate-key.servers':
    '<code>{setting}</code> aparece na linha {first} e de novo na linha {last}. O Hermes fica com a última, por isso os servidores acima dela nunca iniciam. Junte todos em uma só seção.',
  'finding.duplicate-key.lost': '{cause} Com isso, você perde {settings}.',
  'finding.repeated-key':
    'A chave da linha {first} se repete na linha {last}. O Hermes fica só com a última, e versões mais novas recusam um arquivo assim.',

  'finding.not-a-list.platform':
    '<code>{setting}</code> não é uma lista YAML, por isso o Hermes a ignora e {platform} recebe as ferramentas padrão.',
  'finding.not-a-list.null':
    '<code>{setting}</code> está sem valor, o que não é uma lista vazia: {platform} recebe as ferramentas padrão.',
  'finding.not-a-list.blocks':
    '<code>{setting}</code> não é uma lista que o Hermes consiga ler, por isso não bloqueia nada.',
  'finding.not-a-list.record':
    '<code>{setting}</code> não é uma lista YAML, por isso os conjuntos que deveria manter desligados voltam a ser ligados.',
  'finding.not-a-list.plugins':
    '<code>{setting}</code> não é uma lista YAML, por isso o Hermes ignora todos os plugins citados ali.',
  'finding.not-a-list.route':
    'O <code>toolsets</code> desta rota não é uma lista YAML, por isso ela recebe as ferramentas da plataforma Webhook.',
  'finding.not-a-list.customs':
    '<code>{setting}</code> deve associar cada nome a uma lista de conjuntos. Do jeito que está, não define nada.',
  'finding.not-a-list.custom':
    '<code>{setting}</code> não é uma lista simples de conjuntos, por isso este conjunto personalizado não existe.',
  'finding.joined-names':
    'Um item de <code>{setting}</code> não é um nome só. O Hermes não o divide, por isso nada nele conta.',

  'finding.unknown-platform': 'Nenhuma plataforma se chama <code>{key}</code>, por isso esta lista nunca é usada.',
  'finding.unknown-platform.meant':
    'Nenhuma plataforma se chama <code>{key}</code>, por isso esta lista nunca é usada. No Hermes, escreve-se <code>{meant}</code>.',
  'finding.unknown-platform.default':
    'O Hermes não tem uma lista para todas as plataformas, por isso nunca usa <code>{key}</code>. Uma plataforma sem lista própria recebe as ferramentas padrão.',
  'finding.unknown-platform.plugin':
    'O Toolboard não conhece uma plataforma chamada <code>{key}</code>. Esta lista só conta se ela existir no Hermes ou em um plugin.',
  'finding.unread-platform':
    'O Hermes não lê uma lista para <code>{key}</code>: {platform} tem ferramentas fixas, que só o plugin do Toolboard consegue restringir.',
  'finding.shared-list':
    'O Hermes não lê uma lista para <code>{key}</code>: {platform} usa a lista de <code>cli</code>.',

  'finding.unknown-name': 'Nenhum conjunto ou servidor MCP se chama <code>{name}</code>.',
  'finding.unknown-name.retired': 'O Hermes não tem mais um conjunto chamado <code>{name}</code>.',
  'finding.unknown-name.plugin':
    'O Toolboard não conhece um conjunto chamado <code>{name}</code>. Ele só conta se vier de um dos seus plugins.',
  'finding.tool-as-toolset':
    '<code>{name}</code> é uma ferramenta de <code>{toolset}</code>, e esta lista só aceita conjuntos. Isso não dá nada à plataforma {platform}.',
  'finding.tool-as-toolset.block':
    '<code>{name}</code> é uma ferramenta de <code>{toolset}</code>, e esta lista só aceita conjuntos. Isso não bloqueia nada.',
  'finding.tool-as-toolset.member':
    '<code>{name}</code> é uma ferramenta de <code>{toolset}</code>, e um conjunto personalizado é feito só de conjuntos. Isso não acrescenta nada a <code>{bundle}</code>.',
  'finding.negated-name':
    'Uma lista só acrescenta conjuntos, por isso <code>{name}</code> não tira <code>{negated}</code> de {platform}.',
  'finding.restricted-toolset':
    'O Hermes só permite <code>{name}</code> em {platforms}, por isso ele não dá nada à plataforma {platform}.',
  'finding.foreign-toolset':
    'O conjunto <code>{name}</code> foi feito para {platforms}, onde o Hermes já o acrescenta. Listado aqui, ele chega também à plataforma {platform}, que não tem janela para ele.',
  'finding.foreign-toolset.wildcard':
    'Listar todos os conjuntos também dá à plataforma {platform} o conjunto <code>{name}</code>, feito para {platforms}.',
  'finding.bundle-lost':
    '<code>{name}</code> só conta em uma lista sem conjuntos avulsos. Aqui o Hermes o descarta, e {platform} recebe apenas os outros.',
  'finding.kanban-hidden':
    '<code>kanban</code> está listado para {platforms}, mas o Hermes esconde as ferramentas até que ele conste também em <code>toolsets</code>, na raiz da configuração.',
  'finding.not-on-cron':
    'O Hermes tira <code>{name}</code> de todas as execuções do cron, não importa o que esta lista diga.',
  'finding.not-on-cron.scheduling':
    'O Hermes tira <code>{name}</code> das execuções do cron, a menos que você ligue <code>cron.allow_agent_scheduling</code>.',
  'finding.empty-cli-list':
    'Não sobra nada ligado para <code>cli</code>. A TUI e o Desktop entendem isso como “sem limite” e recebem todas as ferramentas, inclusive <code>terminal</code>.',
  'finding.empty-cli-list.fragile':
    'Esta lista vazia só funciona porque o Hermes acrescenta um nome por conta própria. Se um dia ele for bloqueado, a TUI e o Desktop recebem todas as ferramentas.',

  'finding.block-ignored':
    'O bloqueio de <code>{name}</code> não vale em {platforms}. Lá o Hermes descarta só o nome, e outra entrada ainda dá {tools}.',
  'finding.block-ignored.added':
    'O bloqueio de <code>{name}</code> não vale em {platforms}: lá o Hermes acrescenta esse conjunto depois de aplicar esta lista.',
  'finding.block-ignored-by-acp':
    'As sessões de editor (ACP) ignoram <code>agent.disabled_toolsets</code>, por isso ainda recebem {tools}.',
  'finding.block-too-wide':
    'Bloquear <code>{name}</code> também tira {tools} de {platforms}, embora outro conjunto de lá peça isso.',
  'finding.block-of-bundle':
    'Bloquear o pacote <code>{name}</code> não tira nenhuma ferramenta: o Hermes poupa as que as plataformas têm em comum. Bloqueie conjuntos avulsos.',
  'finding.listed-but-blocked':
    '{names} {count, plural, =1 {está listado para {platforms}, mas também tem} other {estão listados para {platforms}, mas também têm}} bloqueio geral. O bloqueio prevalece.',

  'finding.server-entry':
    '<code>{name}</code>, em <code>mcp_servers</code>, não tem ajustes de servidor, por isso o Hermes não inicia nada. Confira o recuo.',
  'finding.server-switch':
    'O Hermes não entende este valor de <code>enabled</code>, por isso <code>{name}</code> continua ligado. Escreva <code>false</code>.',
  'finding.server-tools':
    '<code>tools</code> deve conter <code>include</code> ou <code>exclude</code>. Do jeito que está, o Hermes não consegue registrar as ferramentas de <code>{name}</code>.',
  'finding.server-tools.empty':
    'Um <code>tools</code> vazio não filtra nada, por isso todas as ferramentas de <code>{name}</code> estão ligadas.',
  'finding.server-name-clash':
    'Um conjunto também se chama <code>{name}</code> e fica com o nome: as plataformas o recebem no lugar deste servidor. Renomeie o servidor, ou liste-o como <code>{prefixed}</code> ao lado de <code>no_mcp</code>.',
  'finding.server-name-clash.joins':
    'Um conjunto também se chama <code>{name}</code>, por isso o Hermes dá os dois juntos, mesmo com <code>no_mcp</code>. Renomeie o servidor.',
  'finding.server-leak.empty':
    'Uma lista vazia não barra os servidores MCP, por isso {platform} ainda recebe {servers}. Só <code>no_mcp</code> faz isso.',
  'finding.server-leak.wildcard':
    '<code>{name}</code> traz todos os servidores MCP, não importa o resto da lista, por isso {platform} também recebe {servers}.',
  'finding.server-leak.prefixed':
    '<code>{name}</code> acrescenta um servidor, mas não barra os outros, por isso {platform} também recebe {servers}. Só nomes de servidor sem prefixo servem de limite.',
  'finding.server-leak.disabled':
    '<code>{name}</code> está desligado, por isso esta lista não cita nenhum servidor ativo e {platform} recebe todos os outros: {servers}.',
  'finding.server-cancelled':
    '<code>no_mcp</code> também anula os servidores citados ao lado dele, por isso {platform} não recebe {servers}.',
  'finding.server-unnamed':
    '{count, plural, =1 {O servidor MCP {servers} chega a {platforms} sem ser citado} other {Os servidores MCP {servers} chegam a {platforms} sem serem citados}} lá. Uma plataforma recebe todos os servidores, a menos que a lista dela cite alguns ou tenha <code>no_mcp</code>.',
  'finding.server-unnamed.any':
    '{count, plural, =1 {O servidor MCP {servers} vai} other {Os servidores MCP {servers} vão}} chegar a cada plataforma que você configurar, a menos que a lista dela cite outros servidores ou tenha <code>no_mcp</code>.',
  'finding.filter-unmatched':
    'A última listagem de <code>{name}</code> não tem nenhuma ferramenta que corresponda a {patterns}.',
  'finding.filter-shape.kept':
    'O Hermes não consegue ler nomes de ferramentas em <code>{setting}</code> do jeito que está escrito, por isso as ferramentas de <code>{name}</code> que o filtro deveria reter estão ligadas.',
  'finding.filter-shape.lost':
    'O Hermes lê vários nomes em <code>{setting}</code> como se fossem um só, por isso essas ferramentas de <code>{name}</code> estão faltando.',
  'finding.empty-include':
    'Nesta versão, um <code>include</code> vazio não filtra nada, por isso todas as ferramentas de <code>{name}</code> estão ligadas.',
  'finding.empty-include.later':
    'Esta versão ignora um <code>include</code> vazio. Para as mais novas, ele quer dizer que <code>{name}</code> não tem ferramentas.',
  'finding.exclude-ignored':
    'Quando há <code>include</code>, o Hermes ignora <code>exclude</code>, por isso <code>{name}</code> ainda dá {tools}.',
  'finding.exclude-ignored.idle':
    'Quando há <code>include</code>, o Hermes ignora <code>exclude</code>. Nenhuma ferramenta de <code>{name}</code> está nos dois, então ele pode ser removido.',
  'finding.filter-unmatched.include':
    '<code>{pattern}</code> não corresponde a nenhuma ferramenta conhecida de <code>{name}</code>, por isso não deixa passar nada. Os filtros usam os nomes do próprio servidor.',
  'finding.filter-unmatched.exclude':
    '<code>{pattern}</code> não corresponde a nenhuma ferramenta conhecida de <code>{name}</code>, por isso não retém nada. Os filtros usam os nomes do próprio servidor.',

  'finding.custom-needs-plugin':
    'Sem o plugin do Toolboard, o Hermes não tem conjuntos personalizados, por isso <code>{name}</code> não dá nada a {platforms}.',
  'finding.custom-needs-plugin.unlisted':
    'Sem o plugin do Toolboard, o Hermes não tem conjuntos personalizados, por isso <code>{name}</code> não existe para ele.',
  'finding.custom-clash':
    'Um conjunto ou servidor MCP já se chama <code>{name}</code>, por isso esta definição é ignorada.',
  'finding.custom-cycle':
    '<code>{name}</code> inclui a si mesmo ({cycle}), por isso cada conjunto desse ciclo dá as ferramentas de todos eles.',
  'finding.denial-malformed':
    'O plugin do Toolboard não consegue ler <code>{setting}</code> e retém todas as ferramentas onde esse ajuste vale. Ele espera uma lista de nomes em cada plataforma.',
  'finding.unknown-denial.tool':
    'Nenhuma ferramenta conhecida se chama <code>{name}</code>, por isso nada é desligado.',
  'finding.unknown-denial.toolset':
    'Nenhum conjunto da matriz se chama <code>{name}</code>, por isso nada é desligado.',

  'finding.shell-exposed':
    'Quem pode escrever ao agente em {platforms} pode fazê-lo executar comandos, por meio de {tools}.',
  'finding.own-list-wider.cron':
    '{count, plural, =1 {Uma tarefa do cron tem conjuntos próprios e recebe} other {# tarefas do cron têm conjuntos próprios e recebem}} {tools}, que a plataforma Cron não tem.',
  'finding.own-list-wider.webhook':
    '{count, plural, =1 {Uma rota de webhook tem conjuntos próprios e recebe} other {# rotas de webhook têm conjuntos próprios e recebem}} {tools}, que a plataforma Webhook não tem.',
};
