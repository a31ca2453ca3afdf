export const gates = {
  'gate.list.has': '<code>{setting}</code> lista {what, select, chat {o chat} other {o remetente}}.',
  'gate.list.lacks': '<code>{setting}</code> não lista {what, select, chat {o chat} other {o remetente}}.',
  'gate.list.wildcard':
    '<code>{setting}</code> tem <code>*</code>, que vale para {what, select, chat {todos os chats} other {todo mundo}}.',
  'gate.open': '<code>{setting}</code> admite todo mundo.',
  'gate.open.cancelled': '<code>{flag}</code> não tem efeito enquanto <code>{setting}</code> estiver definida.',
  'gate.no-list': 'Nenhuma lista admite o remetente: <code>{name}</code> não está definida.',
  'gate.no-groups': 'Os grupos são ignorados até que <code>{name}</code> os liste.',
  'gate.ignored': '<code>{setting}</code> faz o bot ignorar este chat.',
  'gate.paired': 'O remetente está pareado no perfil <code>{profile}</code>.',
  'gate.bots': '<code>{setting}</code> admite outros bots, seja de quem forem.',
  'gate.no-sender': 'A mensagem não tem remetente.',
  'gate.forged': 'O servidor de e-mail não confirma o endereço do remetente.',
  'gate.display-names': '<code>{setting}</code> também aceita nomes de exibição, que o remetente escolhe.',
  'gate.no-bots': 'Mensagens de outros bots são ignoradas.',
  'gate.role.has': '<code>{setting}</code> admite todos que têm um de seus cargos.',
  'gate.role.lacks': 'O remetente não tem nenhum dos cargos de <code>{setting}</code>.',
  'gate.role.unknown': 'Só o Discord sabe se o remetente tem um cargo de <code>{setting}</code>.',
  'gate.role.not-in-dm': 'Os cargos de <code>{setting}</code> não valem em mensagens diretas.',
  'gate.usernames': '<code>{setting}</code> tem nomes, e só o Discord sabe os ids deles.',
  'gate.policy.no-dms': '<code>{setting}</code> é <code>{word}</code> e não deixa entrar nenhuma mensagem direta.',
  'gate.policy.no-groups': '<code>{setting}</code> é <code>{word}</code> e não deixa entrar nenhum grupo.',
  'gate.self-chat':
    'Se <code>WHATSAPP_MODE</code> não for <code>bot</code>, só o dono da conta é ouvido, na conversa consigo mesmo.',
  'gate.no-start':
    'O Hermes não inicia o gateway enquanto <code>{setting}</code> for <code>open</code> sem <code>{flag}</code>.',
  'gate.second-listener':
    'O perfil <code>{profile}</code> ativa <code>{platform}</code>, que precisa de uma porta, então o gateway compartilhado pula seus bots. Eles só respondem se ele tiver um gateway próprio.',
  'gate.no-bot': '<code>{platform}</code> não está configurada no perfil <code>{profile}</code>.',
  'gate.no-people': '<code>{platform}</code> não tem lista de pessoas: quem tiver a chave entra.',
  'gate.api.key': 'O servidor de API responde a quem tiver <code>API_SERVER_KEY</code>.',
  'gate.relay': 'O relay decide quem é admitido e guarda suas listas em outro lugar.',
  'gate.route': 'A rota <code>{route}</code> entrega o chat ao perfil <code>{profile}</code>.',
  'gate.route.dropped':
    'A rota <code>{route}</code> leva ao perfil <code>{profile}</code>, que o gateway não atende, então a mensagem é descartada.',
  'gate.withheld':
    'O Toolboard não consegue ler <code>{setting}</code>: ela se refere a uma variável ou parece conter um segredo. Procure aspas abertas ou uma quebra de linha faltando.',
  'gate.unreadable': 'Não é possível ler <code>{file}</code>.',
  'skill-menu.remark': 'vê os nomes das suas skills',
  'skill-menu.discord':
    'O menu <code>/skill</code> do Discord mostra os nomes e as descrições das suas skills a todos que podem usar o bot, e nenhum limite os esconde. Para tirar os menus do bot, defina <code>platforms.discord.extra.slash_commands</code> como <code>false</code> e reinicie o gateway.',
  'skill-menu.telegram':
    'O menu de comandos do Telegram pode mostrar os nomes e o começo das descrições das suas skills a quem encontrar o bot, e nenhum limite os esconde. Para não sobrar espaço para elas, defina <code>platforms.telegram.extra.command_menu.max_commands</code> como {size} ou menos e reinicie o gateway.',
  'gate.unmodelled': '<code>{setting}</code> influi em quem entra, e o Toolboard não lê esse ajuste.',
  'gate.broken': 'Não é possível ler a configuração do perfil. {problem}',
  'gate.only-in-gateway':
    'O gateway em execução recebeu este ajuste do serviço ou do contêiner, ou o leu antes de um arquivo mudar. Nenhum arquivo o contém agora.',
  'gate.keys-elsewhere':
    'A plataforma está ligada, mas nenhum arquivo contém o token dela. As listas podem estar no mesmo lugar, como um serviço ou um contêiner. Com o plugin do Toolboard, o gateway em execução as informa.',
  'gate.connected-for-nobody':
    'Os arquivos não admitem ninguém, mas o bot está conectado; o serviço ou o contêiner pode definir quem entra. Com o plugin do Toolboard, o gateway em execução informa isso.',
  'gate.later-release': 'O Hermes {version} pode admitir pessoas por ajustes que o Toolboard não conhece.',
  'gate.plugin-platform':
    '<code>{platform}</code> não é uma das plataformas que o Toolboard conhece. O código dela, como o de um plugin, decide quem entra.',
  'gate.automated':
    'O Hermes descarta e-mails de endereços que parecem automáticos, como <code>noreply@</code> e <code>notifications@</code>, digam as listas o que disserem.',
  'gate.barred': '<code>{setting}</code> barra o remetente.',
  'gate.feishu.no-list':
    'Em grupos, o Feishu só ouve as pessoas de <code>FEISHU_ALLOWED_USERS</code>, a menos que <code>FEISHU_GROUP_POLICY</code> seja <code>open</code>.',
  'way.forgeable.name': 'A lista compara nomes que os remetentes escolhem, então quem usar um nome da lista entra.',
  'way.forgeable.topic': 'O ntfy não identifica o remetente, então quem puder publicar no tópico entra.',
  'way.secret-as-written':
    'O Hermes não preenche variáveis neste segredo. O texto, tal como está escrito, é o segredo, então quem viu o arquivo entra.',
  'way.webhook.no-target':
    'O Hermes se recusa a escutar, porque a rota <code>{route}</code> tem <code>deliver_only</code> e nenhum destino.',
  'way.job.script':
    '{alone, select, true {Ela só executa um script, sem agente e sem ferramentas.} other {Ela também executa um script.}} Nenhum limite vale para esse script.',
  'way.acts-as-owner': 'Quem entra pode conversar com o agente e alterar a configuração e as chaves dele.',
  'way.dashboard.login': 'Com <code>{setting}</code>, o dashboard pode ser servido na rede, para quem fizer login.',
  'way.dashboard.published':
    '<code>{setting}</code> indica que o dashboard está publicado, e nenhum arquivo configura o login dele. Atrás de um proxy nesta máquina, o Hermes não pede login.',
  'way.dashboard.local':
    'Nenhum arquivo configura um login, então <code>hermes dashboard</code> só atende esta máquina.',
  'way.webapp': 'O Webapp serve o Hermes Desktop na rede, para quem fizer login.',
  'way.local': 'Quem puder usar a conta desta máquina entra.',
  'way.job': 'Roda sozinha, no horário agendado.',
  'way.job.paused': 'Está pausada.',
  'way.job.origin': 'Foi criada no chat <code>{chat}</code> em <code>{platform}</code>.',
  'way.forgeable': 'Com <code>{setting}</code> como está, quem souber um endereço listado pode escrever em nome dele.',
  'way.binds.local': 'Escuta em <code>{address}</code>, só para esta máquina.',
  'way.binds.network': 'Escuta em <code>{address}</code>, então outras máquinas podem alcançá-lo.',
  'way.webhook.secret': 'A rota responde a quem tiver a chave dela, que o Hermes chama de <code>secret</code>.',
  'way.webhook.open': 'A rota não pede segredo.',
  'way.webhook.no-secret': 'O Hermes se recusa a escutar, porque a rota <code>{route}</code> não tem segredo.',
  'way.webhook.idle': 'A rota está desligada, ou só entrega e não inicia nenhum agente.',
  'who.change':
    'Para mudar quem é admitido, edite os ajustes acima ou <code>{name}</code> no <code>.env</code> do bot e reinicie o gateway, ou use <code>hermes pairing</code>.',
  'who.change.no-pairing':
    'Para mudar quem é admitido, edite os ajustes acima ou <code>{name}</code> no <code>.env</code> do bot e reinicie o gateway.',
  'finding.route-unmatched.unquoted':
    'A rota <code>{route}</code> nunca se aplica, porque seu <code>{key}</code> não é texto, então o chat fica com as ferramentas do perfil do próprio bot. Ponha o id entre aspas.',
  'finding.route-unmatched.incomplete':
    'A rota <code>{route}</code> nunca se aplica. Dê a ela um <code>{key}</code> válido, em minúsculas.',
  'finding.route-unmatched.missing':
    'A rota <code>{route}</code> leva ao perfil <code>{profile}</code>, que não existe, então o Hermes descarta suas mensagens. Crie o perfil ou corrija o nome.',
  'finding.route-unmatched.unserved':
    'A rota <code>{route}</code> leva ao perfil <code>{profile}</code>, que o gateway não atende, então o Hermes descarta suas mensagens. Adicione-o a <code>multiplex_profile_allowlist</code>.',
  'finding.route-unmatched.no-multiplexing':
    'O Hermes ignora estas rotas, então os chats delas ficam com as ferramentas deste perfil. Elas precisam de <code>gateway.multiplex_profiles: true</code>, no perfil que inicia o gateway.',
  'finding.allow-list-ignored.overridden':
    'O Hermes ignora <code>{setting}</code> e segue <code>{name}</code>. Mantenha os ids em um só lugar.',
  'finding.allow-list-ignored.reference':
    'O Hermes não expande variáveis em <code>{setting}</code>, então essa entrada não vale para ninguém. Escreva os ids.',
  'finding.allow-list-ignored.handle':
    'Uma entrada de <code>{setting}</code> não vale para ninguém. O Telegram precisa de ids numéricos, separados por vírgulas.',
  'finding.allow-list-ignored.open':
    '<code>{setting}</code> não barra ninguém, porque <code>{flag}</code> admite todo mundo. Remova essa opção.',
  'cli.help.who': 'diz se uma pessoa entra, quais ferramentas recebe e o que pode fazer',
  'cli.flag.who.platform': 'uma plataforma, como o Hermes a escreve',
  'cli.flag.who.user': 'o id do remetente',
  'cli.flag.who.chat': 'o id do chat',
  'cli.flag.who.chat-type': 'dm, group, forum, channel ou thread',
  'cli.flag.who.thread': 'o id da thread ou do tópico',
  'cli.flag.who.guild': 'o id do servidor do Discord',
  'cli.who.title':
    '{verdict, select, yes {Entra, e o perfil “{profile}” responde} no {Não entra} other {O Toolboard não sabe se entra. Se entrar, o perfil “{profile}” responde}}',
  'cli.who.tools': 'Ferramentas: {tools}',
  'cli.who.bad-type': 'Nenhum tipo de chat se chama "{name}". Os tipos são {types}.',
} as const;
