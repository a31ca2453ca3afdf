export const refusals = {
  'problem.misshapen': '<code>{setting}</code> deve conter chaves com valores, e não uma lista ou um texto.',
  'problem.misshapen-consequence':
    'O Hermes falha ao escolher as ferramentas. As plataformas de mensagens respondem com erro; a TUI, o Desktop e as tarefas do cron podem acabar com todas as ferramentas.',
  'problem.unloadable-consequence':
    'O Hermes também não consegue carregar este arquivo. Até ele ser corrigido, o gateway ignora as suas listas e dá a cada plataforma as ferramentas padrão, inclusive o shell. Se você tem limites que o plugin do Toolboard aplica, o gateway se recusa a iniciar.',
  'problem.catalog-unreadable': 'Não foi possível ler o catálogo {path}: {cause}.',
  'limit.names':
    'A configuração cita mais de {most, number} servidores MCP, ferramentas e conjuntos, mais do que o Toolboard mostra. Um padrão glob em um filtro conta uma vez por caractere.',
  'limit.bundle-depth': 'O conjunto personalizado <code>{name}</code> tem outros aninhados em mais de {most} níveis.',

  'impossible.elsewhere': '<code>{name}</code> só existe em {platforms}.',
  'impossible.cron': 'O Hermes tira <code>{name}</code> de todas as execuções do cron.',
  'impossible.cron-scheduling':
    'O Hermes tira <code>{name}</code> das execuções do cron, a menos que <code>cron.allow_agent_scheduling</code> seja true.',
  'impossible.fixed': '{platform} tem ferramentas fixas, e <code>{name}</code> não está entre elas.',

  'refusal.unknown-name': 'Nenhum conjunto ou ferramenta se chama <code>{name}</code>.',
  'refusal.unknown-platform': 'Nenhuma plataforma se chama {platform}.',
  'refusal.no-tools': '<code>{name}</code> não tem ferramentas próprias para ligar ou desligar.',
  'refusal.blocked': '<code>{name}</code> tem bloqueio geral, no todo ou em parte.',
  'refusal.still-blocked':
    'O bloqueio está em um ajuste que o Toolboard não pode alterar, ou esconde ferramentas que ainda não foram listadas.',
  'refusal.needs-shell':
    '<code>{name}</code> executa Python na máquina do Hermes, por isso não pode ir para {platform} enquanto <code>terminal</code> estiver desligado lá.',
  'refusal.inexact': 'Nenhuma edição dá exatamente isso à plataforma {platform}: o resultado seria outro para {tools}.',
  'refusal.conflict.gives': 'O arquivo mudou, e este passo agora também daria {tools} a {platform}.',
  'refusal.conflict.keeps': 'O arquivo mudou, e este passo já não tira {tools} de {platform}.',
  'refusal.conflict.lacks': 'O arquivo mudou, e este passo já não dá {tools} a {platform}.',
  'refusal.conflict.tools': 'Algumas das ferramentas que este passo alterava em {platform} não existem mais.',
  'refusal.conflict.setting': 'Outra coisa alterou <code>{setting}</code> depois deste passo.',
  'refusal.locked': 'É a configuração gerenciada que decide sobre {tools} em {platform}.',
  'refusal.locked-setting': '<code>{setting}</code> vem da configuração gerenciada, que o Toolboard não pode alterar.',
  'refusal.misshapen':
    '<code>{setting}</code> não está no formato que o Hermes lê. Corrija isso antes, para não perder nada do que está lá.',
  'refusal.not-ours':
    'O Toolboard só altera ajustes de ferramentas, e <code>{setting}</code> não é um dos que ele pode gravar.',
  'refusal.custom-name':
    'O nome pode ter até 64 letras, dígitos, pontos, hifens e sublinhados, e começa com letra ou dígito.',
  'refusal.custom-clash':
    'O nome <code>{name}</code> já está em uso, ou é reservado aos conjuntos do Hermes e aos servidores MCP.',
  'refusal.custom-empty': 'Um conjunto personalizado precisa de pelo menos um membro.',
  'refusal.custom-tool':
    '<code>{member}</code> é uma ferramenta, e um conjunto personalizado é feito de conjuntos. O dela é <code>{row}</code>.',
  'refusal.custom-cycle': 'O conjunto conteria a si mesmo: {cycle}.',
};
