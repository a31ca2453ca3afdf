export const review = {
  'review.plugin-missing':
    'O Hermes não tem um ajuste para esta alteração. Ao salvar, o plugin do Toolboard é instalado em <code>{folder}</code> e habilitado.',
  'review.plugin-damaged': 'O plugin do Toolboard em <code>{folder}</code> está danificado. Ao salvar, ele é reparado.',
  'review.plugin-outdated': 'Ao salvar, o plugin do Toolboard em <code>{folder}</code> é trocado por esta versão.',
  'review.plugin-no-panel': 'Ao salvar, o plugin do Toolboard em <code>{folder}</code> ganha o painel lateral.',
  'review.plugin-current': 'Ao salvar, o plugin do Toolboard, que já está em <code>{folder}</code>, é habilitado.',
  'review.plugin-hook':
    'O plugin vem com um hook de inicialização (uma verificação que roda quando o gateway inicia) em <code>hooks/toolboard</code>{profile, select, default {} other {, que o perfil padrão também pode receber}}. Enquanto o plugin mantiver alguma ferramenta desligada ou impuser algum limite, o hook impede que o gateway inicie com um config.yaml quebrado, o que religaria essas ferramentas. Ele não faz mais nada.',
  'review.plugin-elsewhere':
    'Este arquivo não está em uma pasta do Hermes. Onde for usá-lo, execute <code>toolboard plugin install</code>, que põe o plugin em <code>{folder}</code>. Até lá, a alteração fica sem efeito.',
  'review.plugin-removed':
    'Ao salvar, o plugin do Toolboard é desabilitado e <code>{folder}</code> é excluída, junto com o hook de inicialização. Os ajustes dele ficam no config.yaml e voltam a valer se você o reinstalar.',
  'review.linked': 'A configuração é um link, por isso o arquivo que muda é <code>{path}</code>.',
  'review.lone-file':
    'Isso exige o plugin, e este arquivo não está em uma pasta do Hermes onde ele possa ser instalado. Abra a própria pasta do Hermes.',
  'review.not-enforced': 'Desligado, mas sem efeito: o agente continua com {tools} em {platforms}.',
  'review.wider':
    'Mais acesso sem o plugin: sempre que ele não estiver em execução, o agente também recebe {tools} em {platforms}.',
  'review.bundles-wake':
    'O plugin também faz os seus conjuntos personalizados funcionarem: {names}. As ferramentas que eles trariam a uma plataforma ficam desligadas até você ligá-las.',
  'review.shell':
    'Quem puder escrever ao agente em {platforms} poderá executar comandos nesta máquina, por meio de {tools}.',
  'review.webhook': 'As execuções de webhook agem sobre o que sistemas externos enviam, e passam a ter {tools}.',
  'review.host-python':
    'Junto com o shell, o Hermes também oferece {tools} em {platforms}, o que executa Python na máquina dele.',
  'review.servers-kept':
    '{count, plural, =1 {O servidor MCP {servers} continua ligado} other {Os servidores MCP {servers} continuam ligados}} para {platforms}.',
  'review.not-offered': 'O Hermes ainda não vai oferecer {tools} em {platforms}. {title}: {summary}.',
  'review.one-way': 'Nenhuma caixa traz {tools} de volta em {platforms}. Para isso, restaure pelo histórico.',
  'review.still-off': '<code>{name}</code> continua desligado para {platforms}, cujos ajustes o deixam de fora.',
  'action.on-there': 'Ligar lá também',
  'review.lifted':
    'Isso tira o bloqueio de {names}{count, plural, =0 {} =1 { e reescreve a lista de uma plataforma} other { e reescreve as listas de # plataformas, para que as ferramentas delas não mudem}}. Tarefas do cron e rotas de webhook com conjuntos próprios, e plataformas adicionadas depois, podem voltar a receber essas ferramentas.',
  'review.spelt-out':
    '{count, plural, =1 {A lista de {platforms} agora cita} other {As listas de {platforms} agora citam}} cada conjunto, pois um pacote pronto, como o padrão do Hermes, não permite deixar um de fora. Depois de atualizar o Hermes, talvez você precise ligar ali os conjuntos novos.',
  'review.line.filler':
    '{names} numa lista não dá nenhuma ferramenta. Está ali porque o Hermes acrescenta ferramentas por conta própria a uma lista que não cita nenhum conjunto.',
  'review.line.no-mcp': '{names} numa lista desliga os servidores MCP. Sem isso, o Hermes ligaria todos eles.',
  'review.line.place':
    '{names} numa lista não {count, plural, =1 {dá} other {dão}} nada durante o bloqueio. Serve para a plataforma recuperar essas ferramentas quando você as desbloquear.',
  'review.line.known':
    '<code>{setting}</code> recebe {names}. Isso impede que o Hermes {count, plural, =1 {o ligue} other {os ligue}} por conta própria.',
  'review.servers-named':
    'Os servidores MCP que você adicionar depois ficam desligados em {platforms} até você ligá-los.',
  'review.context-engine': 'As ferramentas do seu motor de contexto também são ligadas para {platforms}.',
  'review.stranded':
    'Estas tarefas do cron ou rotas de webhook ainda citam <code>{name}</code> e precisam ser alteradas à mão: {users}.',

  'timing.load':
    'Reinicie o Hermes{gateway, select, true { (e o gateway em execução, com <code>hermes gateway restart</code>)} other {}} para carregar o plugin.',
  'timing.unload': 'Um Hermes em execução continua com o plugin até ser reiniciado.',
  'timing.denials': 'O plugin faz valer a alteração a partir da próxima mensagem.',
  'timing.denials-unseen':
    'O plugin faz valer a alteração a partir da próxima mensagem. Reinicie qualquer Hermes em execução desde antes da instalação dele.',
  'timing.after-restart':
    'Vale para {platforms} quando o Hermes reiniciar, pois os conjuntos personalizados só são lidos no início.',
  'timing.bundles': 'Reinicie o Hermes para que ele releia os conjuntos personalizados.',
  'timing.servers':
    'A CLI recarrega os servidores MCP sozinha. Nas outras plataformas, envie <code>/reload-mcp</code> ou reinicie o Hermes.',
  'timing.restart-cli': 'Vale para a {platforms} na próxima vez que você a iniciar.',
  'timing.new-session': 'Vale para as novas sessões em {platforms}.',
  'timing.next-run': 'Vale para {platforms} a partir da próxima execução.',
  'timing.next-message': 'Vale para {platforms} a partir da próxima mensagem.',
};
