export const servers = {
  'servers.tab': 'MCP',
  'servers.title': 'Servidores MCP',
  'servers.intro':
    'Um servidor MCP dá mais ferramentas ao seu agente. O que você liga ou desliga aqui vale em todas as plataformas. Para escolher por plataforma, use a matriz.',
  'servers.empty':
    'Esta configuração não tem servidores MCP. Adicione um com <code>hermes mcp add</code>, e ele aparece aqui com as suas ferramentas.',
  'servers.transport.stdio': 'Roda nesta máquina',
  'servers.transport.http': 'Acessado por HTTP',
  'servers.transport.sse': 'Acessado por SSE',
  'servers.transport.plugin': 'De um plugin',
  'servers.transport.none': 'Sem comando nem endereço',
  'servers.disabled': 'Desligado',
  'servers.blocked': 'Bloqueio geral',
  'servers.showInMatrix': 'Mostrar na matriz',
  'servers.showInMatrixFor': 'Mostrar na matriz: {server}',
  'servers.list': 'Listar ferramentas…',
  'servers.listFor': 'Listar ferramentas de {server}',
  'servers.platforms': 'Usado em',
  'servers.platforms.all': 'Todas as plataformas',
  'servers.platforms.allBut': 'Todas as plataformas, menos {platforms}',
  'servers.platforms.some': '{platforms}',
  'servers.platforms.none': 'Nenhuma plataforma',
  'servers.source': 'Listagem',
  'servers.source.own': 'Feita pelo Toolboard em {time, date, medium}, {time, time, short}',
  'servers.source.unchecked':
    'Feita pelo Toolboard em {time, date, medium}. Só a janela sabe dizer se está desatualizada',
  'servers.source.outOfDate':
    'Desatualizada: os ajustes do servidor mudaram desde que o Toolboard a fez, em {time, date, medium}. Liste as ferramentas de novo',
  'servers.source.cache': 'Como o Hermes a viu por último, sem as ferramentas que estavam desligadas',
  'servers.source.catalog': 'Do arquivo de catálogo que você escolheu',
  'servers.source.none': 'Ainda desconhecida. Liste as ferramentas para vê-las',
  'servers.source.pastLimit':
    'Ficou de fora: as ferramentas passariam do limite de {most, number}, somando todos os servidores',
  'servers.pastLimit':
    'As ferramentas de {servers} ficaram de fora: passariam do limite de {most, number}, somando todos os servidores MCP.',
  'servers.tools': 'Ferramentas',
  'servers.tools.count': '{count, plural, =0 {Nenhuma} other {{on, number} de # ligadas}}',
  'servers.tool.notIncluded': 'Desligada: fora da lista <code>include</code>',
  'servers.tool.excluded': 'Desligada: na lista <code>exclude</code>',
  'servers.tool.utilityOff': '<code>{key}</code> está desligado',
  'servers.tool.clash': 'O Hermes a ignora: duas ferramentas têm este nome',
  'servers.tool.utility':
    'O Hermes a acrescenta para os {key, select, prompts {prompts} other {recursos}} do servidor.',
  'servers.tool.named': 'Citada na configuração, mas não vista no servidor.',
  'servers.descriptions.show': 'Mostrar {count, plural, =1 {descrição} other {descrições}}',
  'servers.descriptions.hide': 'Ocultar {count, plural, =1 {descrição} other {descrições}}',
  'servers.descriptions.hint': 'Texto do próprio servidor, que pode conter um segredo',
  'servers.descriptions.none': 'Nenhuma descrição é conhecida. Liste as ferramentas do servidor para obtê-la.',
  'servers.descriptions.failed': 'Não foi possível ler as descrições. Tente de novo.',

  'servers.tools.all': 'Ligar todas',
  'servers.tools.allFor': 'Ligar todas: {server}',
  'servers.tools.none': 'Desligar todas',
  'servers.tools.noneFor': 'Desligar todas: {server}',
  'servers.claim.reads': 'só lê',
  'servers.claim.writes': 'pode gravar',
  'servers.claim.whose': 'É o próprio servidor que diz quais ferramentas só leem. Nada confere isso.',
  'servers.badge.readOnly': 'só leitura',
  'servers.badge.asks': 'pergunta antes de gravar',
  'servers.mode': 'Pode',
  'servers.modeFor': 'O que {server} pode fazer',
  'servers.mode.all': 'Ler e gravar',
  'servers.mode.ask': 'Perguntar antes de gravar',
  'servers.mode.read-only': 'Só leitura',
  'servers.mode.all.hint': 'Toda ferramenta marcada roda sem perguntar, inclusive as que alteram ou apagam coisas.',
  'servers.mode.ask.hint': 'O Hermes pergunta no chat antes de rodar uma ferramenta que pode alterar algo.',
  'servers.mode.read-only.hint':
    'As ferramentas que podem alterar algo ficam desligadas, assim como as que o servidor ganhar depois.',
  'servers.mode.whoAnswers':
    'Qualquer pessoa no chat pode aprovar, inclusive quem chamou. Onde ninguém pode responder, como em tarefas do cron e webhooks, a chamada é recusada.',
  'servers.mode.askOwner':
    'Em {platforms}, quem faz a chamada pode aprová-la por conta própria. Para que a pergunta venha para você, abra o menu dessa coluna na matriz e escolha “Perguntar antes…”.',
  'servers.mode.listFirst':
    'Não se sabe quais ferramentas de <code>{server}</code> só leem. Liste as ferramentas primeiro.',
  'servers.mode.notOurs':
    'Um plugin ou a configuração gerenciada decide os filtros de <code>{server}</code>. Desligue as ferramentas pelo nome.',
  'servers.prompt.on': '<code>{server}</code> passa a perguntar no chat antes de gravar.',
  'servers.prompt.off': '<code>{server}</code> deixa de perguntar antes de gravar.',
  'servers.prompt.drift': 'Alterado fora do Toolboard:',
  'servers.outOfDate':
    'A listagem de <code>{server}</code> pode ser anterior aos ajustes dele. Ela vale até você listar as ferramentas de novo.',
  'servers.nowWrites':
    '<code>{server}</code> era só de leitura, mas agora diz que {tools} {count, plural, =1 {pode gravar. Essa ferramenta continua ligada} other {podem gravar. Essas ferramentas continuam ligadas}}.',
  'servers.nowWrites.fix': '{count, plural, =1 {Desligá-la} other {Desligá-las}}',
  'servers.review.open':
    '<code>{server}</code> também ganha as ferramentas que os filtros escondiam, e as que vierem depois. Elas podem gravar.',
  'servers.review.readOnly':
    '<code>{server}</code> fica só com ferramentas que ele diz serem de leitura. As que vierem depois ficam de fora.',
  'servers.review.noReader':
    'Nenhuma ferramenta conhecida de <code>{server}</code> diz ser só de leitura, então não sobra nenhuma das dele.',
  'servers.cli.mcp': 'lista as ferramentas de um servidor MCP, ou o deixa só para leitura',
  'servers.cli.list': 'inicia ou contata um servidor e lista as ferramentas dele',
  'servers.cli.readOnly': 'mantém só as ferramentas que dizem apenas ler, em todas as plataformas ou em algumas',
  'servers.cli.yes': 'faz sem perguntar',
  'servers.cli.hidden':
    '{kind, select, program {Os argumentos ficam ocultos} other {O resto do endereço fica oculto}}, pois pode haver uma senha. Para ver tudo, acrescente --show-arguments.',
  'servers.cli.showArguments': 'mostra o comando ou o endereço inteiro, que pode conter uma senha',
  'servers.cli.question': 'Continuar? [s/N]',
  'servers.cli.declined': 'Nada foi iniciado. Para concordar de antemão, acrescente --yes.',
  'servers.cli.listWith': 'Execute: toolboard mcp list SERVIDOR',
  'servers.cli.noMatch':
    'Nenhuma ferramenta conhecida corresponde a "{name}". Para conhecer as de um servidor: toolboard mcp list SERVIDOR',

  'servers.dialog.title': 'Listar as ferramentas de {server}',
  'servers.dialog.program':
    'O Toolboard vai executar este programa com as suas permissões, pedir a lista de ferramentas e encerrá-lo. Nenhuma ferramenta é chamada.',
  'servers.dialog.address':
    'O Toolboard vai contatar este endereço e pedir a lista de ferramentas. Nenhuma ferramenta é chamada.',
  'servers.dialog.hidden':
    '{kind, select, program {Os argumentos ficam ocultos} other {O resto fica oculto}}, pois pode haver uma senha.',
  'servers.dialog.fact.program': 'Programa',
  'servers.dialog.fact.package': 'Pacote',
  'servers.dialog.fact.host': 'Host',
  'servers.dialog.fact.command': 'Comando',
  'servers.dialog.fact.address': 'Endereço',
  'servers.dialog.fact.folder': 'Pasta',
  'servers.dialog.fact.variables': 'Variáveis',
  'servers.dialog.fact.headers': 'Cabeçalhos',
  'servers.dialog.line': 'A entrada está na linha {line} da configuração.',
  'servers.dialog.show': '{kind, select, program {Mostrar o comando inteiro} other {Mostrar o endereço inteiro}}',
  'servers.dialog.hide': '{kind, select, program {Ocultar o comando} other {Ocultar o endereço}}',
  'servers.dialog.login': 'O login que o Hermes guardou também é enviado. Ele não é renovado.',
  'servers.dialog.unset':
    '{count, plural, =1 {A variável {names} não está definida, por isso o servidor recebe o nome dela} other {As variáveis {names} não estão definidas, por isso o servidor recebe os nomes delas}} em vez de um valor.',
  'servers.dialog.proxy': 'A conexão passa pelo proxy {proxy}.',
  'servers.dialog.run': 'Executar e listar',
  'servers.dialog.connect': 'Conectar e listar',
  'servers.dialog.waiting': 'Aguardando {server} por até {seconds, plural, =1 {# segundo} other {# segundos}}…',
  'servers.listed':
    '<code>{server}</code> {count, plural, =0 {não tem ferramentas} =1 {tem # ferramenta} other {tem # ferramentas}}.',
  'servers.skipped':
    '{count, plural, =1 {Mais uma tem nome vazio ou longo demais, e ficou} other {Mais # têm nomes vazios ou longos demais, e ficaram}} de fora.',
  'servers.all.open': 'Listar todos…',
  'servers.all.hint': 'Pergunta a cada servidor quais ferramentas ele tem.',
  'servers.all.title': 'Listar as ferramentas de todos os servidores',
  'servers.all.intro':
    'O Toolboard vai iniciar ou contatar cada servidor marcado, pedir a lista de ferramentas e desconectar. Os programas rodam com as suas permissões. Nenhuma ferramenta é chamada.',
  'servers.all.run': 'Listar {count, plural, =0 {ferramentas} =1 {# servidor} other {# servidores}}',
  'servers.all.done': 'Servidores listados: {listed, number} de {count, number}.',
  'servers.all.failed': 'Veja em {servers} o que deu errado.',
  'servers.lastFailure': 'Não foi possível listar as ferramentas. {cause}',

  'servers.failed.noEntry':
    'A configuração não dá a este servidor nem <code>url</code>, nem <code>command</code> com uma lista de <code>args</code>.',
  'servers.failed.changed': 'Os ajustes do servidor mudaram depois de exibidos, por isso nada foi iniciado.',
  'servers.failed.suspicious':
    'O script de shell dele acessa a rede ou arquivos de login e de inicialização. O Hermes recusa uma entrada assim, e o Toolboard também.',
  'servers.failed.noProgram':
    'O programa <code>{program}</code> não foi encontrado, ou não pode ser executado. Instale-o, ou corrija o <code>command</code> do servidor.',
  'servers.failed.serverError': 'O servidor está com um problema (HTTP {status}). Tente de novo mais tarde.',
  'servers.failed.notThere':
    'O host responde, mas não tem um servidor MCP neste caminho (HTTP {status}). Confira <code>url</code> e <code>transport</code> do servidor.',
  'servers.failed.byProxy': 'A conexão passa por um proxy, então a falha pode estar nele.',
  'servers.failed.notHttps':
    'Não foi possível abrir uma conexão segura. Se o servidor não tem certificado, o endereço começa com http://.',
  'servers.failed.expired': 'O certificado do servidor venceu.',
  'servers.failed.dropped': 'O servidor fechou a conexão antes de responder.',
  'servers.failed.noRoute': 'Esta máquina não alcança o servidor. Confira a rede, a VPN ou o firewall.',
  'servers.failed.unknownHost':
    'O nome no endereço dele não foi encontrado. Confira a grafia e se esta máquina está conectada.',
  'servers.failed.refused': 'Nada atende no endereço dele. Confira se o servidor está rodando e se a porta está certa.',
  'servers.failed.killed':
    'O programa falhou ou foi encerrado antes de listar as ferramentas (sinal {signal}). Execute-o em um terminal para ver a mensagem dele.',
  'servers.failed.notAllowed': 'Você não tem permissão para executar o programa.',
  'servers.failed.noInterpreter':
    'Não foi possível iniciar o programa, pois falta algo de que ele precisa para rodar, como o Node ou o Python.',
  'servers.failed.noCommand':
    'Nenhum programa foi encontrado no <code>command</code> dele. Esse ajuste leva só o programa; os argumentos vão em <code>args</code>.',
  'servers.failed.noFolder': 'A pasta indicada em <code>cwd</code> não existe.',
  'servers.failed.notStarted':
    'Não foi possível iniciar o programa. Confira <code>command</code> e <code>args</code>. O código de erro do sistema é {error}.',
  'servers.failed.badUrl': 'A <code>url</code> não é um endereço http ou https.',
  'servers.failed.badHeader': 'O cabeçalho <code>{name}</code> tem caracteres que não podem ser enviados.',
  'servers.failed.noLogin':
    'Este servidor exige login, e o Hermes não tem nenhum guardado que ainda valha. O Toolboard nunca faz login: inicie o Hermes, e as ferramentas virão do cache dele.',
  'servers.failed.exited':
    'O programa terminou antes de listar as ferramentas, com o código de saída {error}. Execute-o em um terminal para ver a mensagem dele.',
  'servers.failed.timedOut':
    'O servidor não listou as ferramentas em {seconds, plural, =1 {# segundo} other {# segundos}}.',
  'servers.failed.cancelled': 'A listagem foi cancelada.',
  'servers.failed.flood': 'O servidor enviou muito mais do que uma lista de ferramentas, e o Toolboard parou de ler.',
  'servers.failed.endless': 'A lista do servidor não terminou depois de {most, number} páginas.',
  'servers.failed.tooManyTools': 'As ferramentas passariam do limite de {most, number}, somando todos os servidores.',
  'servers.failed.unreachable':
    'Não foi possível acessar o servidor. Confira a <code>url</code> dele e a sua rede (código de erro {error}).',
  'servers.failed.badProxy': 'O proxy indicado no ambiente não é um endereço http, https ou socks5.',
  'servers.failed.untrusted':
    'O certificado do servidor não é confiável para este endereço. Se ele for seu, indique o arquivo no <code>ssl_verify</code> do servidor.',
  'servers.failed.rejected':
    'O servidor não aceitou a chave ou a senha (HTTP {status}). Confira os <code>headers</code> do servidor na configuração.',
  'servers.failed.redirected':
    'O servidor encaminha o Toolboard para outro host, que receberia as suas chaves. Ponha o novo endereço na <code>url</code> dele.',
  'servers.failed.status': 'O servidor recusou o pedido (HTTP {status}).',
  'servers.failed.error': 'O servidor respondeu com um erro em vez das ferramentas (erro número {error}).',
  'servers.failed.notMcp': 'Algo respondeu, mas não como um servidor MCP.',
};
