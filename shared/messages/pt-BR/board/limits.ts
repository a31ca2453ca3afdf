export const limits = {
  'limit.no-names': 'A lista está vazia.',
  'limit.deny.more': 'Mantém {names} desligado de agora em diante.',
  'limit.deny.fewer': 'Deixa de manter {names} desligado.',
  'limit.keep.more': 'Abre uma exceção para {names}.',
  'limit.keep.fewer': 'Deixa de abrir uma exceção para {names}.',
  'limit.lock.more': 'A trava passa a deixar passar {names}.',
  'limit.lock.fewer': 'A trava passa a deixar de fora {names}.',
  'limit.commands.more': 'Convidados podem usar {names}.',
  'limit.commands.fewer': 'Convidados não podem mais usar {names}.',
  'limit.folders.read': 'Lê arquivos só em {folders}.',
  'limit.folders.write': '{count, plural, =0 {Não pode gravar arquivos.} other {Grava só em {folders}.}}',
  'limit.folders.none': 'Não pode ler nem gravar nenhum arquivo.',
  'limit.folders.removed': 'As ferramentas de arquivo não ficam mais restritas a pastas.',
  'limit.approval.more': 'Pergunta a você antes de cada uso de {names}.',
  'limit.approval.fewer': 'Não pergunta mais a você sobre {names}.',
  'limit.people': '{count, plural, =1 {{ids} entra.} other {{ids} entram.}}',
  'limit.people.from': 'Antes: “{column}”.',
  'limit.people.from-owners': 'Antes: entre os donos de {column}.',
  'limit.people.summary': 'Pessoas passam para {platforms}.',
  'limit.summary': 'Os limites de {platforms} mudam.',
  'people.help': 'indica as pessoas de uma lista, como família; sem ids, remove a lista com seus limites',
  'people.no-chat': '<code>{key}</code> não tem pessoas. Indique uma plataforma de chat, como <code>telegram</code>.',
  'people.bad-name':
    '“{name}” não serve como nome de uma lista de pessoas. Use até 40 letras, dígitos, espaços, hifens ou sublinhados.',
  'people.is-owner':
    '<code>{id}</code> está entre os donos de {platform}, e quem está numa lista é sempre convidado. Tire essa pessoa dos donos primeiro.',
  'folders.help': 'restringe a algumas pastas as ferramentas de arquivo de uma plataforma ou de um grupo de pessoas',
  'folders.flag.read': 'uma pasta que podem ler; repita para mais pastas',
  'folders.flag.write': 'uma pasta que podem ler e gravar; repita para mais pastas',
  'folders.flag.anywhere': 'remove o limite',
  'folders.say-which': 'Indique as pastas com --read e --write, ou remova o limite com --anywhere.',
  'folders.relative':
    '<code>{folder}</code> não diz onde fica. Dê o caminho inteiro, como <code>~/Recipes</code> ou <code>/srv/recipes</code>.',
  'folders.above': 'Não há pastas próprias: as de {column} também valem aqui. Remova o limite lá.',
  'commands.flag': 'os comandos de chat que os convidados mantêm além dos de sempre; "" não mantém nenhum',
  'commands.no-chat': 'Ninguém escreve comandos de chat em {column}.',
  'commands.beyond-lock':
    'Convidados não podem receber <code>/{name}</code>: ele inicia trabalho a que os limites deles não se aplicariam.',
  'commands.unknown':
    'O Toolboard não conhece o comando de chat <code>/{name}</code>.{meant, select, none {} other { Você quis dizer <code>/{meant}</code>?}}',
  'approval.flag': 'liga, mas um dono precisa aprovar cada chamada',
  'approval.needs-platform': 'Diga com --platform de quem são as chamadas que precisam de aprovação.',
  'approval.no-chat':
    '{column} não tem donos a quem perguntar: só uma plataforma de chat tem. Deixe a ferramenta ligada ou desligada ali.',
  'approval.unknown-tools':
    'Nem todas as ferramentas de <code>{name}</code> são conhecidas, então não dá para citá-las uma a uma. Liste-as antes, ou consulte o Hermes.',
  'approval.above':
    '<code>{name}</code> está ligado, mas precisa de aprovação em {column}, o que também vale aqui. Mude lá.',
  'limit.unenforced':
    '{kind, select, folders {As pastas de {column} não restringem nenhuma ferramenta.} approval {Em {column}, ferramentas que deviam perguntar antes rodam sem perguntar.} people {As pessoas de {column} são tratadas como todos os demais.} other {A escolha de comandos de chat para {column} não tem efeito.}}',
  'misplaced.setting':
    'O plugin não lê <code>{setting}</code>{more, plural, =0 {} =1 {, nem o ajuste ao lado} other {, nem os # ajustes ao lado}}. O lugar certo é <code>{meant}</code>. Até lá, isso não vale para ninguém depois que o Hermes reiniciar.',
  'misplaced.unknown':
    'O plugin não tem o ajuste <code>{setting}</code>. Enquanto essa chave existir, um plugin em execução não remove nenhum limite.',
  'misplaced.fix': 'Pôr onde o plugin lê',
  'misshapen.ids':
    'O plugin do Toolboard não consegue ler <code>{setting}</code>, que então não indica ninguém. Ele espera {kind, select, people {listas de ids com nome} other {uma lista de ids}} em cada plataforma.',
  'misshapen.folders':
    'O plugin do Toolboard não consegue ler <code>{setting}</code>, e retém todas as ferramentas onde isso vale. Ele espera as listas <code>read</code> e <code>write</code> em cada plataforma.',
  'people.no-list':
    '{platform} não tem uma lista de pessoas chamada <code>{name}</code>, então os limites dela não valem para ninguém. Indique as pessoas com <code>toolboard people {name} ID --platform {key}</code>.',
  'people.twice':
    '<code>{id}</code> está em <code>{first}</code> e em <code>{name}</code>, e por isso só tem o que as duas listas permitem.',
  'people.also-owner':
    '<code>{id}</code> está entre os donos, mas também em <code>{name}</code>, e por isso conta como convidado.',
  'people.follows':
    'Esta lista não tem trava própria, então tem os limites de todos os demais em {platform}. Dar mais a ela a trava no que passar a ter.',
  'folders.past.programs':
    '{tools} {count, plural, =1 {pode} other {podem}} executar programas, que abrem qualquer arquivo. As pastas de {column} não impedem isso.',
  'folders.past.unchecked':
    'O Toolboard não sabe se {tools} {count, plural, =1 {abre} other {abrem}} arquivos, então as pastas de {column} não valem ali.',
  'folders.no-file-tools':
    '{column} ainda não tem ferramenta de arquivo. As pastas não dão nenhuma: só restringem as que você ligar.',
  'folders.both': 'As pastas de {other} também valem para {column}, então um arquivo precisa estar dentro de ambas.',
  'approval.unknown': '<code>{name}</code> não é uma ferramenta, então nada pede aprovação por causa disso.',
  'approval.how':
    'Os donos em {platform} recebem cada pedido por mensagem direta, e ele também fica em Atividade. Os donos não precisam de aprovação quando escrevem direto ao bot.',
  'approval.no-owners':
    '{isChat, select, true {{platform} não indica donos. A menos que o Hermes admita só uma pessoa ali, não há a quem perguntar e essas chamadas são recusadas. Indique-os com <code>toolboard owners ID --platform {key}</code>.} other {Não há a quem pedir aprovação em {platform}, então essas chamadas são recusadas.}}',
  'approval.start': 'Perguntar antes',
  'approval.stop': 'Parar de perguntar',
  'approval.state': '{state}, pergunta antes',
  'heading.asks': 'Por que pergunta antes',
  'why.approval': 'Cada chamada em {column} precisa da aprovação de um dono',
  'why.approval-unattended':
    '{column} exige aprovação para isto, que ninguém pode dar aqui, então toda chamada é recusada',
  'why.folders': 'Só alcança as pastas de {column}.',
  'folders.risky': '{column} pode alcançar mais do que você talvez queira.',
  'commands.alias':
    'Escreva <code>{name}</code> em vez de <code>{item}</code>: o plugin conhece o comando por esse nome.',
  'limit.open.folders': 'Limitar a pastas…',
  'limit.open.approval': 'Perguntar antes…',
  'limit.open.commands': 'Comandos de chat…',
  'people.add': 'Uma lista de pessoas…',
  'people.add.hint': 'Como a sua família, que pode ter mais que todos os demais.',
  'people.edit': 'Pessoas…',
  'people.reset.hint': 'Passam a ter o mesmo que todos os demais',
  'people.remove': 'Remover esta lista',
  'people.remove.hint': 'As pessoas dela voltam a contar como todos os demais',
  'people.count': '{count, plural, =1 {# pessoa} other {# pessoas}}',
  'people.title.new': 'Uma lista de pessoas em {column}',
  'people.title': 'Pessoas em {column}',
  'people.intro':
    'Elas começam com o que todos os demais têm, e você marca mais na coluna delas. Cada pessoa fica em uma só lista. Isto não muda quem pode escrever ao bot.',
  'people.field': 'Nome da lista',
  'people.example': 'Por exemplo, Família',
  'people.taken': 'Já existe uma lista chamada “{name}”. Mude as pessoas no menu da coluna dela.',
  'folders.count': '{count, plural, =0 {sem pastas} =1 {# pasta} other {# pastas}}',
  'folders.title': 'Pastas permitidas ({column})',
  'folders.intro': 'O agente só pode abrir os arquivos destas pastas e das subpastas delas.',
  'folders.field': 'Pasta {number}',
  'folders.example': 'Por exemplo, ~/Receitas',
  'folders.can-write': 'Também pode alterar arquivos',
  'folders.remove': 'Remover a pasta {number}',
  'folders.add': 'Digitar outro caminho',
  'folders.lift': 'Permitir qualquer pasta',
  'commands.title': 'Comandos de chat de {column}',
  'commands.more':
    '{count, plural, =0 {Permitir mais comandos de chat a quem fica limitado} =1 {Convidados mantêm mais # comando de chat} other {Convidados mantêm mais # comandos de chat}}',
  'commands.intro':
    'Convidados sempre têm os comandos da própria conversa, como <code>/new</code> e <code>/stop</code>. Marque os outros que eles podem usar.',
  'commands.group.changeSettingsWithGlobal': 'Mudam a própria conversa',
  'commands.group.startWork': 'Iniciam trabalho mais longo, com as ferramentas deles',
  'commands.group.reveal': 'Mostram coisas sobre você ou seu agente',
  'commands.group.liftApprovals': 'Respondem às perguntas de segurança do próprio Hermes',
  'commands.group.changeSettings': 'Mudam coisas para todos',
  'commands.group.own': 'Outros que você indicou no config.yaml',
  'approval.title': 'Ferramentas que perguntam antes ({column})',
  'approval.intro':
    'Uma ferramenta marcada só roda depois que um dono permite, a cada vez. Os donos recebem o pedido por mensagem direta e em Atividade.',
  'approval.no-tools':
    'Ainda não há ferramentas aqui. Clique com Shift numa caixa da coluna para dar uma que pergunta antes.',
  'approval.field': 'Buscar uma ferramenta',
  'approval.tools': 'As ferramentas',
  'approval.mark': 'pede',
  'approval.legend': 'Pergunta a você antes de cada chamada. Clique na caixa com Shift, ou use Shift+Espaço.',
  'approval.cell.all': 'Pergunta a você antes de cada chamada',
  'approval.cell.some': 'Algumas das ferramentas perguntam antes',
  'approval.cell.unenforced': 'Devia perguntar antes, mas isso não está em vigor',
  'people.members': 'Pessoas: {ids}',
  'limit.guests':
    '{areGuests, select, true {De agora em diante, contam como convidados.} other {Deixam de ser convidados, então a sua memória e todos os comandos de chat ficam ao alcance.}}',
} as const;
