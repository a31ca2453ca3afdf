import type { Translation } from '../translation';
import type { common as english } from '../../en/window/common';

export const common: Translation<typeof english> = {
  'ui.name': 'Toolboard',
  'ui.pages': 'Páginas',
  'ui.page.matrix': 'Matriz',
  'ui.tools': '{count, number} ferr.',
  'ui.tokens': '{tokens, number, ::compact-short} tok.',
  'ui.more': 'mais {count, number}',
  'ui.showMore': 'Mostrar mais {count, number}',
  'ui.showFewer': 'Mostrar menos',
  'ui.dismiss': 'Dispensar',
  'ui.tryAgain': 'Tentar de novo',
  'ui.problemAt': 'Linha {line}: {message}',
  'ui.unexpected': 'O Toolboard encontrou um erro: {cause}',
  'ui.failure.title': 'Algo deu errado',
  'ui.failure.intro': 'As alterações não salvas foram mantidas.',

  'ui.state.on': 'Ligado',
  'ui.state.off': 'Desligado',
  'ui.state.mixed': 'Parte das ferramentas está ligada',
  'ui.state.missing': 'Ligado, mas falta um pré-requisito',
  'ui.state.unknown': 'Ligado, mas não dá para confirmar',
  'ui.state.unenforced': 'Desligado, mas sem efeito',
  'ui.state.mixedUnenforced': 'Desligado em parte, mas sem efeito',
  'ui.state.blocked': 'Bloqueado em todas as plataformas',
  'ui.state.impossible': 'Não é possível aqui',

  'ui.effects.none': 'Nenhuma plataforma ganha ou perde ferramentas.',
  'ui.effects.gained': 'Ganha {count, number}',
  'ui.effects.lost': 'Perde {count, number}',
  'ui.effects.moreTokens': 'cerca de {tokens, number, ::compact-short} tokens a mais por requisição',
  'ui.effects.fewerTokens': 'cerca de {tokens, number, ::compact-short} tokens a menos por requisição',
};
