export const locks = {
  'why.locked': 'A trava de “{platform}” não permite isto',
  'why.locked-everywhere': 'A trava de todas as plataformas deixa isto de fora',
  'lock.above': 'Não há trava própria: a trava de {platform} também vale aqui.',
  'lock.unlock-above': 'Destravar {platform}',
  'lock.everywhere': 'A trava está em <code>all</code>, para todas as plataformas. Remova-a do config.yaml à mão.',
  'lock.review.whole':
    '{count, plural, =1 {As ferramentas de {names} não são conhecidas, por isso a trava de {platforms} mantém o conjunto inteiro, com as que ele ganhar depois.} other {As ferramentas de {names} não são conhecidas, por isso a trava de {platforms} mantém os conjuntos inteiros, com as que eles ganharem depois.}}',
  'lock.review.keeps':
    'A trava de {platforms} mantém {tools}.{notSetUp, plural, =0 {} =1 { Também mantém # ferramenta que ainda não está configurada.} other { Também mantém # ferramentas que ainda não estão configuradas.}}',
  'lock.review.guessed':
    'O Hermes não disse como chama o conjunto de {names}. Com outro nome, a trava só mantém as ferramentas que o manifesto do plugin lista; consulte antes o Hermes para garantir as demais.',
  'lock.review.missed': 'A trava de {platforms} deixa de fora {tools}: há um bloqueio geral, ou não é possível ali.',
  'lock.review.workers':
    'Os workers do kanban contam como CLI, então a trava vale também para eles.{stops, select, true { Sem <code>kanban</code>, eles não conseguem concluir uma tarefa.} other {}}',
  'lock.effect':
    '{locked, select, true {Passa a ter trava: nenhuma outra ferramenta é ligada} other {Perde a trava: novas ferramentas podem ser ligadas}}',
  'lock.summary': '{locked, select, true {Trava} other {Destrava}} {platforms}.',
  'lock.column': 'travada',
  'lock.drift': '{count, plural, =1 {perdeu} other {perderam}} a trava',
  'lock.open': 'Travar…',
  'lock.open.again': 'Mudar a trava…',
  'lock.open.hint': 'Escolha as ferramentas que ficam. Nenhuma outra é ligada depois.',
  'lock.unlock': 'Destravar',
  'lock.title': 'Travar {platform}',
  'lock.intro':
    'O agente fica com as ferramentas que você escolher aqui e nenhuma outra, mesmo após uma atualização, um novo plugin ou um novo servidor MCP.',
  'lock.together': 'A mesma trava vale para {platforms}.',
  'lock.keep': 'O que fica',
  'lock.choice.nothing': 'Nada',
  'lock.hint.nothing': 'Só pode conversar.',
  'lock.choice.web': 'Só a web',
  'lock.hint.web': 'Pesquisar e ler páginas.',
  'lock.choice.safe': 'O conjunto <code>safe</code>',
  'lock.hint.safe': 'A web, e ver e criar imagens.',
  'lock.choice.files': 'Arquivos, só leitura',
  'lock.hint.files': 'Ler e pesquisar qualquer arquivo que o Hermes consiga abrir.',
  'lock.choice.now': 'O que tem agora',
  'lock.hint.now': 'As ferramentas marcadas na coluna.',
  'lock.extras': 'Marque o que mais deve ficar',
  'lock.next': 'Revisar…',
  'lock.help.lock': 'trava uma plataforma nas ferramentas que ela tem agora, ou só em algumas',
  'lock.help.unlock': 'remove a trava de uma plataforma, e deixa a lista como está',
  'lock.flag.only': 'os conjuntos, ferramentas ou servidor:ferramenta que ficam; "" não deixa nada',
  'lock.finding.loose':
    'A lista do próprio Hermes para {platforms} também tem {tools}, que só a trava barra. Se o plugin não carregasse, isso seria ligado.',
  'lock.finding.unenforced': 'A trava de {platforms} não barra nada.',
  'lock.finding.unknown': 'A trava cita <code>{name}</code>, o que não libera nenhuma ferramenta conhecida.',
  'lock.fix.narrow': 'Reduzir a lista ao que a trava permite',
  'lock.yes': 'sim',
  'lock.refusal.may-pass':
    'A trava de {platform} cita {names}, que pode ser parte de <code>{name}</code>. Consulte o Hermes, ou trave de novo só com as ferramentas que você escolher.',
  'lock.may-pass': 'A trava cita ferramentas que não são conhecidas aqui. As que forem deste conjunto estão ligadas.',
} as const;
