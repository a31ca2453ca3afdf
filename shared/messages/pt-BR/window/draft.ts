export const draft = {
  'ui.draft.clean': 'Nenhuma alteração a salvar',
  'ui.draft.unsaved': 'Alterações não salvas',
  'ui.draft.gains':
    '{platforms} {count, plural, =1 {ganha} other {ganham}} {gained, plural, =1 {# ferramenta} other {# ferramentas}}{tokens, plural, =0 {} other { e cerca de {tokens, number, ::compact-short} tokens por requisição}}.',
  'ui.draft.loses':
    '{platforms} {count, plural, =1 {perde} other {perdem}} {lost, plural, =1 {# ferramenta} other {# ferramentas}}{tokens, plural, =0 {} other { e cerca de {tokens, number, ::compact-short} tokens por requisição}}.',
  'ui.draft.swaps':
    '{platforms} {count, plural, =1 {ganha} other {ganham}} {gained, plural, =1 {# ferramenta} other {# ferramentas}} e {count, plural, =1 {perde} other {perdem}} {lost, number}.',
  'ui.draft.several': 'Mudam as ferramentas de {platforms}.',
  'ui.draft.noOthers': 'Nenhuma outra plataforma muda.',
  'ui.draft.refused':
    '{count, plural, =1 {# alteração não se aplica} other {# alterações não se aplicam}} mais ao arquivo.',
  'ui.draft.size': '{count, plural, =1 {# alteração} other {# alterações}} a salvar.',
  'ui.draft.hasToolset': 'Salvar grava o conjunto <code>{name}</code>.',
  'ui.draft.undo': 'Desfazer',
  'ui.draft.redo': 'Refazer',
  'ui.draft.discard': 'Descartar',
  'ui.draft.review': 'Revisar e salvar',

  'ui.review.title': 'Revise as alterações',
  'ui.review.effects': 'O que muda',
  'ui.review.diff': 'Alteração em {file}',
  'ui.review.timing': 'Quando passa a valer',
  'ui.review.nothing': 'Não há nada a gravar: a configuração já diz isso.',
  'ui.review.changedOnDisk':
    '{file} mudou no disco. Esta revisão agora mostra o que ainda falta salvar, sobre o novo arquivo.',
  'ui.review.outdated': 'Outra coisa mudou na pasta do Hermes, e nada foi gravado. Leia esta revisão de novo.',
  'ui.review.again': 'A pasta do Hermes mudou nesse meio-tempo. Revise suas alterações de novo.',
  'ui.review.notYet': 'Ainda não dá para salvar isto.',
  'ui.review.obstacle': 'Não é possível salvar isto daqui.',
  'ui.review.failed': 'Não foi possível salvar.',
  'ui.review.copy': 'Copiar a alteração',
  'ui.review.copied': 'Copiada',
  'ui.review.drop': '{count, plural, =1 {Descartar esta alteração} other {Descartar estas alterações}}',
  'ui.review.plugin': 'Usar o plugin do Toolboard para garantir isto',
  'ui.review.pluginOptional': 'Sem ele, a sua escolha fica registrada, mas o agente continua com essas ferramentas.',
  'ui.review.pluginRequired': 'Obrigatório: sem ele, o agente receberia mais ferramentas do que você pediu.',
  'ui.review.save': 'Salvar',
  'ui.review.saving': 'Salvando…',
  'ui.review.saved': 'Salvo.',
  'ui.draft.discarded': 'As alterações foram descartadas.',
  'ui.draft.power': 'O agente passa a poder: {power}',
};
