export const prerequisites = {
  'prerequisites.title': 'Capacidades',
  'prerequisites.intro':
    'Uma ferramenta ligada só é oferecida quando o Hermes encontra o que ela exige. Esta página acompanha as mudanças nos seus arquivos.',
  'prerequisites.needed': 'Faltam, e são exigidas por ferramentas ligadas',
  'prerequisites.failing': 'Definidas, mas não funcionam',
  'prerequisites.idle': 'Prontas, mas sem uso em nenhuma plataforma',
  'prerequisites.unknown': 'Só o Hermes sabe dizer',
  'prerequisites.ready': 'Prontas',
  'prerequisites.unneeded': 'Faltam, mas não são necessárias agora',
  'prerequisites.selectedOn': 'As ferramentas estão ligadas para {platforms}.',
  'prerequisites.waitingOn':
    'Assim que estiver configurada, o Hermes liga as ferramentas para {platforms} por conta própria.',
  'prerequisites.selectedNowhere': 'Nenhuma plataforma que você usa tem essas ferramentas ligadas.',
};
