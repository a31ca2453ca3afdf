export const parts = {
  'part.name': '{kind, select, groups {Grupos} others {Todos os demais} other {{name}}}',
  'part.label': '{platform}: {kind, select, groups {Grupos} others {Todos os demais} other {{name}}}',
  'part.about':
    '{kind, select, groups {Todo chat em {platform} que não é de mensagens diretas.} people {As pessoas desta lista, onde quer que escrevam em {platform}.} others {Todos em {platform} que não são donos nem estão numa lista de pessoas.} chat {Um chat em {platform}, com seus tópicos.} job {Uma tarefa do cron.} other {Uma rota de webhook.}}',
  'part.lacks':
    '{platform} não tem <code>{name}</code>, então nada dentro dessa plataforma pode ter. Ligue para {platform} primeiro.',
  'part.maker-lacks':
    'Esta tarefa foi criada ou reescrita em {platform}, que não tem <code>{name}</code>, e mantém esse limite.',
  'part.list-lacks':
    '<code>{name}</code> não está {kind, select, job {na lista própria desta tarefa, em cron/jobs.json} other {em <code>toolsets</code> desta rota}}. O Toolboard só pode tirar ferramentas dela.',
  'part.no-agent': 'Esta tarefa só executa um script, sem agente, então não pode receber <code>{name}</code>.',
  'part.needs-owners':
    '{platform} não tem donos, então “Todos os demais” incluiria você. Indique-os antes, no menu da coluna ou com <code>toolboard owners ID --platform {key}</code>.',
  'part.no-people': '{platform} não tem donos: só uma plataforma de chat distingue pessoas.',
  'part.without-plugin':
    'Estes limites precisam do plugin do Toolboard. Sem ele, o agente recebe aqui todas as ferramentas {own, select, true {da própria lista} other {de {platform}}}.',
  'part.shared-session':
    'Numa sessão de várias pessoas, como uma thread ou um tópico, o Hermes não sabe quem escreveu. Ali os donos também têm só as ferramentas de “Todos os demais”.',
  'part.others-lack':
    'Numa thread ou num tópico, nem os donos recebem isto: várias pessoas dividem a sessão, então os limites de “Todos os demais” valem para todas.',
  'part.owners.effect': '{count, plural, =0 {Sem donos} =1 {Dono: {ids}} other {Donos: {ids}}}',
  'part.owners.summary': 'Os donos de {platforms} mudam.',
  'part.owners.drift': 'tem outros donos',
  'part.add': 'Menos ferramentas para',
  'part.add.chat': 'Um chat…',
  'part.add.others': 'Todos os demais…',
  'part.owners': 'Donos…',
  'part.clear': 'Remover os limites próprios',
  'part.remove': 'Remover esta coluna',
  'part.remove.hint': 'Volta a ter as ferramentas de {platform}',
  'part.folded': '{count, plural, =1 {# oculta} other {# ocultas}}',
  'part.fold':
    '{open, select, true {Ocultar} other {Mostrar}} {count, plural, =1 {a coluna} other {as # colunas}} dentro de {platform}',
  'part.state': '{state, select, paused {pausada} other {não existe}}',
  'part.exceeds': '{count} além de {platform}',
  'part.chat.title': 'Um chat em {platform}',
  'part.chat.field': 'Nome ou id do chat',
  'part.chat.known': 'Chats que o Hermes conhece',
  'part.chat.none':
    'Escolha um chat para dar a ele uma coluna própria, onde você pode desligar ferramentas. O Hermes lista um chat depois que alguém escreve nele. Até lá, digite o id.',
  'part.chat.by-id': 'Adicionar o chat com o id {id}',
  'part.owners.title': 'Donos em {platform}',
  'part.owners.intro':
    'Os donos têm todas as ferramentas de {platform}. As demais pessoas que podem escrever ao bot ficam em “Todos os demais”. Isto não muda quem pode escrever a ele.',
  'part.owners.apply': 'Adicionar às alterações',
  'finding.part-gone':
    '{kind, select, chat {O Hermes não listou um chat <code>{id}</code> em {platform}. Os limites valem para qualquer mensagem com esse id, então só confira se o id está certo.} job {Não existe agora a tarefa do cron <code>{id}</code>. Uma tarefa criada de novo recebe outro id, e não tem estes limites.} other {Não existe agora a rota de webhook <code>{id}</code>. Os limites só valem para uma rota com exatamente esse nome.}}',
  'finding.no-owners':
    '{platform} não tem uma lista de donos, então os limites de <code>{key}</code> valem para todos ali, inclusive você.',
  'cli.owners':
    'indica os donos de uma plataforma; os limites de todos os demais (PLATAFORMA/others) não valem para eles',
} as const;
