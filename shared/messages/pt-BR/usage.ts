export const usage = {
  'usage.failed.no-home': 'As chamadas são contadas em uma pasta do Hermes, e esta configuração não está em nenhuma.',
  'usage.failed.missing': 'O Hermes ainda não registrou nenhuma conversa aqui: <code>{path}</code> não existe.',
  'usage.failed.busy': '<code>{path}</code> está bloqueado ou sendo gravado. Tente de novo em instantes.',
  'usage.failed.closed': 'Não foi possível abrir <code>{path}</code>.',
  'usage.failed.damaged': '<code>{path}</code> está danificado, ou não é um banco SQLite.',
  'usage.failed.unfamiliar':
    '<code>{path}</code> tem um formato que o Toolboard não conhece. Pode ser de um Hermes mais novo.',
  'usage.incomplete':
    'Nada conta como sem uso enquanto o histórico de outro perfil não puder ser lido: ele pode ter chats roteados.',
  'usage.unplaced':
    '{count, plural, =1 {# conversa não pertence} other {# conversas não pertencem}} a nenhuma plataforma.',
  'usage.too-little':
    'Há pouco histórico para dizer que algo está sem uso. São necessárias {conversations} conversas ou {requests} requisições, ao longo de {days} dias.',
  'usage.none': 'Nenhuma conversa nesse período.',
  'usage.counting': 'Contando…',
  'usage.picker': '{days, plural, =0 {Chamadas: ocultas} other {Chamadas: # dias}}',
  'usage.picker.failed': 'Chamadas: sem dados',
  'usage.picker.title': 'Mostrar quantas vezes cada ferramenta foi chamada',
  'usage.picker.choice': '{days, plural, =0 {Ocultar} other {Últimos # dias}}',
  'usage.legend':
    'Um número ao lado da caixa diz quantas vezes a ferramenta foi chamada ali; “sem uso” quer dizer nenhuma',
  'usage.title': 'Chamadas, {days, plural, =1 {último dia} other {últimos # dias}}',
  'usage.cell.calls': '{calls, number, ::compact-short}',
  'usage.cell.refused': '{refused, number, ::compact-short} rec.',
  'usage.cell.unused': 'sem uso',
  'usage.cell.spoken':
    '{calls, plural, =1 {# chamada} other {# chamadas}}{refused, plural, =0 {} =1 {, # recusada} other {, # recusadas}}',
  'usage.called':
    '{calls, plural, =0 {Nenhuma chamada} =1 {Uma chamada} other {# chamadas}} em {conversations, plural, =1 {# conversa} other {# conversas}}.',
  'usage.refused': '{refused, plural, =1 {# chamada foi recusada} other {# chamadas foram recusadas}}.',
  'usage.adds': 'Acrescenta {tokens, number, ::compact-short} tokens a cada requisição.',
  'usage.doubt.script': 'Scripts de <code>execute_code</code> podem fazer essas chamadas, e o Hermes não as registra.',
  'usage.doubt.review': 'A revisão em segundo plano do Hermes pode fazer essas chamadas, e não as registra.',
  'usage.doubt.browser': '<code>browser_exec</code> foi chamada, e só funciona junto com isto.',
  'usage.doubt.shared': 'Houve chamadas em outras sessões, que uma mudança aqui também atingiria.',
  'usage.doubt.new': 'Foi ligado há pouco tempo, então ainda não dá para saber.',
  'usage.doubt.unlisted': 'Suas ferramentas não são conhecidas, então não dá para saber quais chamadas são delas.',
  'usage.unused.action': 'Desligar o que está sem uso…',
  'usage.unused.sum':
    '{count, plural, =1 {# conjunto não foi chamado} other {# conjuntos não foram chamados}}: {tokens, number, ::compact-short} dos seus {total, number, ::compact-short} tokens.',
  'usage.unused.title': 'Desligar o que está sem uso em {platform}',
  'usage.unused.intro':
    'Estes não foram chamados em {conversations, plural, =1 {# conversa} other {# conversas}} {days, plural, =1 {no último dia} other {nos últimos # dias}}, e serão desligados. Marque os que quiser manter.',
  'usage.unused.none': 'Nada do que está ligado aqui está comprovadamente sem uso.',
  'usage.unused.tokens':
    '{tokens, plural, =0 {não vai em cada requisição} other {{tokens, number, ::compact-short} tokens}}',
  'usage.unused.saves':
    'Economiza cerca de {tokens, number, ::compact-short} tokens por requisição: {total, number, ::compact-short} {requests, plural, =1 {na # requisição} other {nas # requisições}} desse período.',
  'usage.unused.kept': 'Continuam ligados, mesmo sem chamadas registradas',
  'usage.unused.add': 'Adicionar às alterações',
  'usage.cli.help': 'conta as chamadas de cada ferramenta e mostra o que está sem uso',
  'usage.cli.flag.days': 'quantos dias contar (padrão: 30)',
  'usage.cli.bad-days': '--days aceita um número inteiro de 1 a {max}, não {given}.',
  'usage.cli.column':
    '{platform}: {conversations, plural, =1 {# conversa} other {# conversas}}, {requests, plural, =1 {# requisição} other {# requisições}}',
  'usage.cli.tool': 'Ferramenta',
  'usage.cli.calls': 'Chamadas',
  'usage.cli.refused': 'Recusadas',
  'usage.cli.unused': 'Sem uso: {names}',
} as const;
