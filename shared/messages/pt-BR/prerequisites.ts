export const prerequisites = {
  'prerequisites.title': 'Capacidades',
  'prerequisites.intro':
    'Algumas ferramentas exigem uma chave, um login ou um programa. O agente só as recebe quando o Hermes encontra isso, mesmo que estejam ligadas.',
  'prerequisites.needed': 'Faltam, e são exigidas por ferramentas ligadas',
  'prerequisites.failing': 'Definidas, mas não funcionam',
  'prerequisites.idle': 'Prontas, mas desligadas em todas as plataformas',
  'prerequisites.unknown': 'Não dá para verificar pelos seus arquivos',
  'prerequisites.ready': 'Prontas',
  'prerequisites.unneeded': 'Faltam, mas não são necessárias agora',
  'prerequisites.selectedOn': 'As ferramentas estão ligadas para {platforms}.',
  'prerequisites.waitingOn':
    'Assim que estiver configurada, o Hermes liga as ferramentas para {platforms} por conta própria.',
  'prerequisites.selectedNowhere': 'Nenhuma plataforma que você usa tem essas ferramentas ligadas.',
};
