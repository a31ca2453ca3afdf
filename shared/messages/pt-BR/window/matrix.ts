export const matrix = {
  'ui.matrix.label': 'Ferramentas por plataforma',
  'ui.matrix.toolset': 'Conjunto',
  'ui.matrix.expandAll': 'Expandir tudo',
  'ui.matrix.collapseAll': 'Recolher tudo',
  'ui.matrix.cell': '{kind, select, toolset {conjunto } other {}}{name} em {platform}',
  'ui.matrix.block': 'Bloquear {kind, select, toolset {o conjunto } other {}}{name} em todas as plataformas',
  'ui.matrix.blockColumn': 'Bloqueio geral',
  'ui.matrix.actions': 'Ações para {kind, select, toolset {o conjunto } other {}}{name}',
  'ui.matrix.actionsColumn': 'Ações',
  'ui.matrix.allOn': 'Ligar em todas as plataformas exibidas',
  'ui.matrix.allOff': 'Desligar em todas as plataformas exibidas',
  'ui.matrix.toolsAtLeast': '{count, number}+ ferr.',

  'ui.column.deferred': 'e {count, plural, =1 {# adiada} other {# adiadas}}',
  'ui.column.deferredHint':
    'Mais {count, plural, =1 {# ferramenta fica} other {# ferramentas ficam}} fora da requisição até o agente consultar <code>tool_search</code>.',
  'ui.column.size':
    '{tools, plural, =1 {# ferramenta} other {# ferramentas}}, cerca de {tokens, number, ::compact-short} tokens por requisição.',
  'ui.column.default': 'padrão',
  'ui.column.customised': 'própria',
  'ui.column.managed': 'gerenciada',
  'ui.column.shared': 'Usa a mesma lista de conjuntos que {platforms}, por isso mudam juntas.',
  'ui.column.reset': 'Voltar ao padrão',
  'ui.column.presets': 'Predefinições',
  'ui.column.copy': 'Copiar de',

  'ui.search.label': 'Buscar ferramentas e conjuntos',
  'ui.search.found':
    '{count, plural, =0 {Nada encontrado para “{search}”.} =1 {# linha encontrada.} other {# linhas encontradas.}}',

  'ui.platforms.title': 'Plataformas exibidas',
  'ui.platforms.button': 'Plataformas: {shown} de {total}',
  'ui.platforms.suggested': 'Sugeridas',
  'ui.platforms.all': 'Todas',
  'ui.platforms.inUse': 'em uso',

  'ui.legend.title': 'Legenda',
  'ui.legend.changed': 'Alterado, ainda não salvo',
  'ui.legend.deferred': 'Ferramentas adiadas, que o agente encontra por <code>tool_search</code>',
  'ui.legend.shared': 'Compartilha a lista de conjuntos',

  'ui.why.label': 'Explicação',
  'ui.why.toggle': 'Por quê?',
  'ui.why.emptyTitle': 'Por que uma ferramenta está ligada ou desligada?',
  'ui.why.empty':
    'Clique em uma caixa para ligar ou desligar, ou ao lado dela para ver os motivos. Nada é gravado até você salvar.',
  'ui.why.on': 'em {platform}',
  'ui.why.everywhere': 'em todas as plataformas',
  'ui.why.tokens': 'Cerca de {tokens, number, ::compact-short} tokens.',
  'ui.why.line': '{file}, linha {line}',
  'ui.why.unsaved': 'não salvo',
  'ui.why.howToChange': 'Como mudar',
  'ui.why.changes': 'Já no seu rascunho',
  'ui.reason.pass': 'Atende',
  'ui.reason.fail': 'Não atende',
  'ui.reason.unknown': 'Não se sabe',
  'ui.reason.info': 'Nota',
};
