export const servers = {
  'servers.tab': 'MCP',
  'servers.title': 'Servidores MCP',
  'servers.intro':
    'O que você liga ou desliga aqui vale em todas as plataformas. Para escolher por plataforma, use a matriz.',
  'servers.empty':
    'Esta configuração não tem servidores MCP. Adicione um com <code>hermes mcp add</code>, e ele aparece aqui com as suas ferramentas.',
  'servers.transport.stdio': 'Programa',
  'servers.transport.http': 'HTTP',
  'servers.transport.sse': 'SSE',
  'servers.transport.plugin': 'De um plugin',
  'servers.transport.none': 'Sem comando nem endereço',
  'servers.disabled': 'Desabilitado',
  'servers.blocked': 'Bloqueio geral',
  'servers.showInMatrix': 'Mostrar na matriz',
  'servers.showInMatrixFor': 'Mostrar na matriz: {server}',
  'servers.list': 'Listar ferramentas…',
  'servers.listFor': 'Listar ferramentas de {server}',
  'servers.platforms': 'Plataformas',
  'servers.platforms.all': 'Todas',
  'servers.platforms.allBut': 'Todas, menos {platforms}',
  'servers.platforms.some': '{platforms}',
  'servers.platforms.none': 'Nenhuma',
  'servers.source': 'Listagem',
  'servers.source.own': 'Feita pelo Toolboard em {time, date, medium}, {time, time, short}',
  'servers.source.unchecked':
    'Feita pelo Toolboard em {time, date, medium}. Só a janela sabe dizer se está desatualizada',
  'servers.source.outOfDate':
    'Desatualizada: feita pelo Toolboard em {time, date, medium}. Liste as ferramentas de novo',
  'servers.source.cache': 'Do cache do Hermes, que não tem as ferramentas retidas pelo filtro',
  'servers.source.catalog': 'Do catálogo',
  'servers.source.none': 'Ainda não foi feita',
  'servers.source.pastLimit':
    'Ficou de fora: as ferramentas passariam do limite de {most, number}, somando todos os servidores',
  'servers.pastLimit':
    'As ferramentas de {servers} ficaram de fora: passariam do limite de {most, number}, somando todos os servidores MCP.',
  'servers.tools': 'Ferramentas',
  'servers.tools.count': '{count, plural, =0 {Nenhuma} other {{on, number} de # em uso}}',
  'servers.tool.notIncluded': 'Fora de <code>include</code>',
  'servers.tool.excluded': 'Em <code>exclude</code>',
  'servers.tool.utilityOff': '<code>{key}</code> está desligado',
  'servers.tool.clash': 'O nome conflita com outro',
  'servers.tool.utility':
    'O Hermes a acrescenta para os {key, select, prompts {prompts} other {recursos}} do servidor.',
  'servers.tool.named': 'Citada apenas em um filtro.',
  'servers.descriptions.show': 'Mostrar {count, plural, =1 {descrição} other {descrições}}',
  'servers.descriptions.hide': 'Ocultar {count, plural, =1 {descrição} other {descrições}}',
  'servers.descriptions.hint': 'Texto do próprio servidor, que pode conter um segredo',
  'servers.descriptions.none': 'O cache do Hermes não tem descrição.',
  'servers.descriptions.failed': 'Não foi possível ler o cache do Hermes. Tente de novo.',

  'servers.tools.all': 'Ligar todas',
  'servers.tools.allFor': 'Ligar todas: {server}',
  'servers.tools.none': 'Desligar todas',
  'servers.tools.noneFor': 'Desligar todas: {server}',
  'servers.claim.reads': 'só lê',
  'servers.claim.writes': 'pode gravar',
  'servers.claim.whose': 'É o próprio servidor que diz se uma ferramenta só lê, e nada confere isso.',
  'servers.badge.readOnly': 'só leitura',
  'servers.badge.asks': 'pergunta antes de gravar',
  'servers.mode': 'Permite',
  'servers.modeFor': 'O que {server} permite',
  'servers.mode.all': 'Tudo',
  'servers.mode.ask': 'Perguntar antes de gravar',
  'servers.mode.read-only': 'Só leitura',
  'servers.mode.all.hint': 'As ferramentas marcadas rodam sem pergunta.',
  'servers.mode.ask.hint': 'O Hermes pergunta antes de cada ferramenta que pode gravar.',
  'servers.mode.read-only.hint':
    'Nenhuma ferramenta que pode gravar fica ligada, e as que o servidor ganhar depois ficam de fora.',
  'servers.mode.whoAnswers':
    'A pergunta vai para a conversa que fez a chamada, então qualquer pessoa admitida ali pode aprovar, inclusive quem chamou. Onde ninguém pode responder, como em tarefas do cron e webhooks, a chamada é recusada.',
  'servers.mode.listFirst':
    'Não se sabe quais ferramentas de <code>{server}</code> só leem. Liste as ferramentas primeiro.',
  'servers.mode.notOurs':
    'Um plugin ou a configuração gerenciada decide os filtros de <code>{server}</code>. Desligue as ferramentas pelo nome.',
  'servers.prompt.on': '<code>{server}</code> passa a perguntar antes de gravar.',
  'servers.prompt.off': '<code>{server}</code> deixa de perguntar antes de gravar.',
  'servers.prompt.drift': 'Alterado fora do Toolboard:',
  'servers.outOfDate':
    'A listagem de <code>{server}</code> pode ser anterior às configurações dele. Ela vale até você listar as ferramentas de novo.',
  'servers.review.open':
    '<code>{server}</code> também ganha as ferramentas que não estão listadas aqui, e as que vierem depois.',
  'servers.review.readOnly':
    '<code>{server}</code> fica só com ferramentas que ele diz serem de leitura. As que vierem depois ficam de fora.',
  'servers.review.noReader':
    'Nenhuma ferramenta conhecida de <code>{server}</code> diz ser só de leitura, então não sobra nenhuma das dele.',
  'servers.cli.mcp': 'lista as ferramentas de um servidor MCP, ou o deixa só para leitura',
  'servers.cli.list': 'inicia ou contata um servidor e lista as ferramentas dele',
  'servers.cli.readOnly': 'mantém só as ferramentas que dizem apenas ler, e barra as futuras',
  'servers.cli.yes': 'faz sem perguntar',
  'servers.cli.question': 'Continuar? [s/N]',
  'servers.cli.declined': 'Nada foi iniciado. Para concordar de antemão, acrescente --yes.',
  'servers.cli.listWith': 'Use: toolboard mcp list SERVIDOR',
  'servers.cli.noMatch':
    'Nenhuma ferramenta conhecida corresponde a "{name}". Para conhecer as de um servidor: toolboard mcp list SERVIDOR',

  'servers.dialog.title': 'Listar as ferramentas de {server}',
  'servers.dialog.program':
    'O Toolboard vai executar este programa com as suas permissões, pedir a lista de ferramentas e encerrá-lo. Nenhuma ferramenta é chamada.',
  'servers.dialog.address':
    'O Toolboard vai contatar este endereço e pedir a lista de ferramentas. Nenhuma ferramenta é chamada.',
  'servers.dialog.hidden': 'O que pode ser segredo aparece como •••.',
  'servers.dialog.line': 'A entrada está na linha {line} da configuração.',
  'servers.dialog.folder': 'Pasta',
  'servers.dialog.variables': 'Variáveis',
  'servers.dialog.headers': 'Cabeçalhos',
  'servers.dialog.login': 'O login que o Hermes guardou também é enviado. Ele não é renovado.',
  'servers.dialog.unset':
    '{count, plural, =1 {A variável {names} não está definida, por isso o servidor recebe o nome dela} other {As variáveis {names} não estão definidas, por isso o servidor recebe os nomes delas}} em vez de um valor.',
  'servers.dialog.proxy': 'O proxy {proxy} é usado, a menos que NO_PROXY cite o endereço.',
  'servers.dialog.run': 'Executar e listar',
  'servers.dialog.connect': 'Conectar e listar',
  'servers.dialog.waiting': 'Aguardando o servidor por até {seconds, plural, =1 {# segundo} other {# segundos}}…',
  'servers.listed':
    '<code>{server}</code> {count, plural, =0 {não tem ferramentas} =1 {tem # ferramenta} other {tem # ferramentas}}.',
  'servers.skipped':
    '{count, plural, =1 {Mais uma tem nome vazio ou longo demais, e ficou} other {Mais # têm nomes vazios ou longos demais, e ficaram}} de fora.',

  'servers.failed.noEntry':
    'A configuração não dá a este servidor nem <code>url</code>, nem <code>command</code> com uma lista de <code>args</code>.',
  'servers.failed.changed': 'Os ajustes do servidor mudaram depois de exibidos, por isso nada foi iniciado.',
  'servers.failed.suspicious':
    'O script de shell dele acessa a rede ou arquivos de login e de inicialização. O Hermes recusa uma entrada assim, e o Toolboard também.',
  'servers.failed.noProgram': 'O programa <code>{program}</code> não foi encontrado, ou não pode ser executado.',
  'servers.failed.noFolder': 'A pasta indicada em <code>cwd</code> não existe.',
  'servers.failed.notStarted': 'Não foi possível iniciar o programa ({reason}).',
  'servers.failed.badUrl': 'A <code>url</code> não é um endereço http ou https.',
  'servers.failed.badHeader': 'O cabeçalho <code>{name}</code> tem caracteres que não podem ser enviados.',
  'servers.failed.noLogin':
    'Este servidor exige login, e o Hermes não tem nenhum guardado que ainda valha. O Toolboard nunca faz login: inicie o Hermes, e as ferramentas virão do cache dele.',
  'servers.failed.exited':
    'O programa terminou ({reason}) antes de listar as ferramentas. Execute-o em um terminal para ver a mensagem dele.',
  'servers.failed.timedOut':
    'O servidor não listou as ferramentas em {seconds, plural, =1 {# segundo} other {# segundos}}.',
  'servers.failed.cancelled': 'A listagem foi cancelada.',
  'servers.failed.flood': 'O servidor enviou muito mais do que uma lista de ferramentas, e o Toolboard parou de ler.',
  'servers.failed.endless': 'A lista do servidor não terminou depois de {most, number} páginas.',
  'servers.failed.tooManyTools': 'As ferramentas passariam do limite de {most, number}, somando todos os servidores.',
  'servers.failed.unreachable': 'Não foi possível acessar o endereço ({reason}).',
  'servers.failed.unreachableByProxy':
    'Não foi possível alcançar o endereço ({reason}). Há um proxy definido para ele.',
  'servers.failed.badProxy': 'O proxy indicado no ambiente não é um endereço http, https ou socks5.',
  'servers.failed.untrusted': 'O certificado do servidor não é confiável ({reason}).',
  'servers.failed.rejected': 'O servidor não aceitou as credenciais (HTTP {status}).',
  'servers.failed.redirected':
    'O servidor redireciona para outro lugar. O Toolboard não leva os seus cabeçalhos até lá.',
  'servers.failed.status': 'O servidor respondeu com HTTP {status}.',
  'servers.failed.error': 'O servidor respondeu com um erro ({reason}).',
  'servers.failed.notMcp': 'A resposta do servidor não é MCP válido.',
};
