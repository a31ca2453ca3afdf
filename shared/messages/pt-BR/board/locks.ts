export const locks = {
  'why.locked': 'A trava de {platform} deixa isto de fora',
  'why.locked-everywhere': 'A trava de todas as plataformas deixa isto de fora',
  'lock.everywhere': 'A trava está em <code>all</code>, para todas as plataformas. Remova-a do config.yaml à mão.',
  'lock.review.whole':
    '{count, plural, =1 {As ferramentas de {names} não são conhecidas, por isso a trava de {platforms} mantém o conjunto inteiro, com as que ele ganhar depois.} other {As ferramentas de {names} não são conhecidas, por isso a trava de {platforms} mantém os conjuntos inteiros, com as que eles ganharem depois.}}',
  'lock.review.missed': 'A trava de {platforms} deixa de fora {tools}: há um bloqueio geral, ou não é possível ali.',
  'lock.review.workers':
    'Os workers do kanban contam como CLI, então a trava vale também para eles.{stops, select, true { Sem <code>kanban</code>, eles não conseguem concluir uma tarefa.} other {}}',
  'lock.effect': '{locked, select, true {Passa a ter trava} other {Perde a trava}}',
  'lock.summary': '{locked, select, true {Trava} other {Destrava}} {platforms}.',
  'lock.column': 'travada',
  'lock.drift': '{count, plural, =1 {perdeu} other {perderam}} a trava',
} as const;
