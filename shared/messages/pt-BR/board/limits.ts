export const limits = {
  'limit.no-names': 'A lista está vazia.',
  'limit.deny.more': 'Mantém {names} desligado de agora em diante.',
  'limit.deny.fewer': 'Deixa de manter {names} desligado.',
  'limit.lock.more': 'A trava passa a deixar passar {names}.',
  'limit.lock.fewer': 'A trava passa a deixar de fora {names}.',
  'limit.commands.more': 'Convidados podem usar {names}.',
  'limit.commands.fewer': 'Convidados não podem mais usar {names}.',
  'limit.folders.read': 'Lê arquivos só em {folders}.',
  'limit.folders.write': '{count, plural, =0 {Não grava nenhum.} other {Grava só em {folders}.}}',
  'limit.folders.none': 'Não alcança nenhuma pasta.',
  'limit.folders.removed': 'As ferramentas de arquivo não ficam mais restritas a pastas.',
  'limit.approval.more': 'Pergunta a você antes de cada uso de {names}.',
  'limit.approval.fewer': 'Não pergunta mais a você sobre {names}.',
  'limit.people': '{count, plural, =1 {{ids} entra.} other {{ids} entram.}}',
  'limit.people.from': 'Antes: “{column}”.',
  'limit.people.from-owners': 'Antes: entre os donos de {column}.',
  'limit.people.summary': 'Pessoas passam para {platforms}.',
  'limit.summary': 'Os limites de {platforms} mudam.',
  'limit.all-platforms': 'todas as plataformas',
  'people.help': 'indica as pessoas de uma lista, como família; sem ids, remove a lista com seus limites',
  'people.no-chat':
    '<code>{key}</code> não tem pessoas. Indique uma plataforma de conversa, como <code>telegram</code>.',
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
  'commands.flag': 'os comandos de conversa que os convidados mantêm além dos de sempre; "" não mantém nenhum',
  'commands.no-chat': 'Ninguém escreve comandos de conversa em {column}.',
  'commands.beyond-lock':
    'Convidados não podem receber <code>/{name}</code>: ele inicia trabalho que nenhuma trava segura.',
  'commands.unknown':
    'O Toolboard não conhece o comando de conversa <code>/{name}</code>.{meant, select, none {} other { Você quis dizer <code>/{meant}</code>?}}',
  'approval.flag': 'liga, mas um dono precisa aprovar cada chamada',
  'approval.needs-platform': 'Diga com --platform de quem são as chamadas que precisam de aprovação.',
  'approval.no-chat':
    '{column} não tem donos a quem perguntar: só uma plataforma de conversa tem. Deixe a ferramenta ligada ou desligada ali.',
  'approval.unknown-tools':
    'Nem todas as ferramentas de <code>{name}</code> são conhecidas, então não dá para citá-las uma a uma. Liste-as antes, ou pergunte ao Hermes.',
  'approval.above':
    '<code>{name}</code> está ligado, mas precisa de aprovação em {column}, o que também vale aqui. Mude lá.',
} as const;
