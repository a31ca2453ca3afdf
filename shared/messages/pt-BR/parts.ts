export const parts = {
  'part.name': '{kind, select, groups {Grupos} others {Todos os demais} other {{name}}}',
  'part.label': '{platform}: {kind, select, groups {Grupos} others {Todos os demais} other {{name}}}',
  'part.about':
    '{kind, select, groups {Toda conversa em {platform} que não é mensagem direta.} people {As pessoas desta lista, onde quer que escrevam em {platform}.} others {Todos em {platform} que não são donos nem estão numa lista de pessoas.} chat {Uma conversa em {platform}, com seus tópicos.} job {Uma tarefa cron.} other {Uma rota de webhook.}}',
  'part.lacks': '{platform} não tem <code>{name}</code>, e uma parte só pode ter menos. Ligue lá primeiro.',
  'part.maker-lacks':
    'Esta tarefa foi criada ou reescrita em {platform}, que não tem <code>{name}</code>, e mantém esse limite.',
  'part.list-lacks':
    '<code>{name}</code> não está {kind, select, job {na lista própria desta tarefa, em cron/jobs.json} other {em <code>toolsets</code> desta rota}}. O Toolboard só pode tirar ferramentas dela.',
  'part.no-agent': 'Esta tarefa só executa um script, sem agente, então não pode receber <code>{name}</code>.',
  'part.needs-owners':
    '{platform} não tem donos, então “Todos os demais” incluiria você. Indique-os antes, no menu da coluna ou com <code>toolboard owners ID --platform {key}</code>.',
  'part.no-people': '{platform} não tem donos: só uma plataforma de conversa distingue pessoas.',
  'part.without-plugin':
    'Sem o plugin, aqui valem todas as ferramentas {own, select, true {da própria lista} other {de {platform}}}.',
  'part.shared-session':
    'Numa sessão de várias pessoas, como uma thread ou um tópico, o Hermes não sabe quem escreveu. Ali os donos também têm só as ferramentas de “Todos os demais”.',
  'part.others-lack':
    'Os donos também a perdem numa thread ou num tópico: várias pessoas dividem a sessão, e “Todos os demais” vale para todas.',
  'part.owners.effect': '{count, plural, =0 {Sem donos} =1 {Dono: {ids}} other {Donos: {ids}}}',
  'part.owners.summary': 'Os donos de {platforms} mudam.',
  'part.owners.drift': 'tem outros donos',
  'part.add': 'Menos ferramentas para',
  'part.add.chat': 'Uma conversa…',
  'part.add.others': 'Todos os demais…',
  'part.owners': 'Donos…',
  'part.clear': 'Remover os limites próprios',
  'part.remove': 'Remover esta coluna',
  'part.remove.hint': 'Volta a ter as ferramentas de {platform}',
  'part.folded': '{count, plural, =1 {# parte oculta} other {# partes ocultas}}',
  'part.fold':
    '{open, select, true {Ocultar} other {Mostrar}} {count, plural, =1 {# parte} other {# partes}} de {platform}',
  'part.state': '{state, select, paused {pausada} other {não existe}}',
  'part.exceeds': '{count} além de {platform}',
  'part.chat.title': 'Uma conversa em {platform}',
  'part.chat.field': 'Nome ou id da conversa',
  'part.chat.known': 'Conversas que o Hermes conhece',
  'part.chat.none': 'O Hermes lista uma conversa depois que alguém escreve nela. Até lá, digite o id.',
  'part.chat.by-id': 'Adicionar a conversa de id {id}',
  'part.owners.title': 'Donos em {platform}',
  'part.owners.intro':
    'Os donos têm todas as ferramentas de {platform}. As demais pessoas que o Hermes admite ficam em “Todos os demais”. Isto não muda quem é admitido.',
  'part.owners.apply': 'Pôr no rascunho',
  'finding.part-gone':
    '{kind, select, chat {O Hermes não listou um chat <code>{id}</code> em {platform}. Os limites valem para qualquer mensagem com esse id, então só confira se o id está certo.} job {Não existe agora a tarefa agendada <code>{id}</code>. Uma tarefa criada de novo recebe outro id, e não tem estes limites.} other {Não existe agora a rota de webhook <code>{id}</code>. Os limites só valem para uma rota com exatamente esse nome.}}',
  'finding.no-owners':
    '{platform} não tem uma lista de donos, então os limites de <code>{key}</code> valem para todos ali, inclusive você.',
  'cli.owners': 'indica os donos de uma plataforma, que a parte “others” deixa de fora',
} as const;
