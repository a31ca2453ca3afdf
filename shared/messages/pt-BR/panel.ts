export const panel = {
  'panel.switch-on':
    'Para ter o painel lateral, reinicie o Hermes Desktop e ligue o Toolboard em Settings > Plugins > Desktop plugins (nas versões mais novas, Capabilities > Plugins).',

  'panel.description': 'Quais ferramentas o agente recebe em cada plataforma, e por quê.',
  'panel.pane': 'Painel do Toolboard',
  'panel.matrix': 'Matriz do Toolboard',
  'panel.command.show': 'Toolboard: Mostrar o painel lateral',
  'panel.command.matrix': 'Toolboard: Abrir a matriz',
  'panel.show': 'Mostrar o painel lateral',
  'panel.hide': 'Ocultar o painel lateral',
  'panel.open-matrix': 'Abrir matriz',
  'panel.open-page': 'Ampliar',
  'panel.page.list': 'Ferramentas',
  'panel.page.chosen': 'Página: {page}',
  'panel.count.findings': '{count, plural, =0 {Nenhum alerta} =1 {# alerta} other {# alertas}}',

  'panel.platform': 'Plataforma',
  'panel.platform.chosen': 'Plataforma: {platform}',
  'panel.platform.others': 'Outras plataformas',
  'panel.shared': 'Usa a mesma lista de conjuntos que {platforms}.',
  'panel.list': 'Ferramentas em {platform}',
  'panel.why': 'Explicar {kind, select, toolset {o conjunto } other {}}{name}',
  'panel.why.close': 'Fechar a explicação',
  'panel.totals':
    '{tools, plural, =1 {# ferramenta} other {# ferramentas}} · ~{tokens, number, ::compact-short} tokens',
  'panel.deferred': '{count, plural, =1 {# só custa} other {# só custam}} tokens ao usar',
  'panel.profile': 'Perfil: {name}',

  'panel.absent.title': 'Somente leitura.',
  'panel.absent.asking': 'O backend do Hermes não está executando o plugin do Toolboard.',
  'panel.absent.missing':
    'O plugin não está instalado na máquina do backend. Execute <code>toolboard plugin install{flag}</code> nela e reinicie o Hermes Desktop ou o backend remoto.',
  'panel.absent.off':
    'O plugin está instalado, mas o config.yaml não o habilita, ou tem um erro. Na máquina do backend, execute <code>toolboard plugin install{flag}</code>. Se o comando apontar uma linha com erro, corrija-a antes de mudar qualquer ajuste no Hermes, o que pode substituir o arquivo inteiro.',
  'panel.absent.unmounted':
    'O plugin está habilitado, mas o backend foi iniciado sem ele. Reinicie o Hermes Desktop ou o backend remoto. Se este aviso continuar, repare o plugin com <code>toolboard plugin install{flag}</code>.',
  'panel.absent.unknown':
    'O backend do Hermes não está executando o plugin do Toolboard, e não diz por quê. Na máquina dele, confira com <code>toolboard check</code> se o config.yaml tem erros, execute <code>toolboard plugin install</code> e reinicie o Hermes.',
  'panel.mismatch.title': 'O backend do Hermes está com outra versão do plugin do Toolboard.',
  'panel.mismatch.advice':
    'Reinicie o Hermes Desktop ou o backend remoto. Se continuar assim, execute <code>toolboard plugin install</code> da mesma versão nas duas máquinas.',
  'panel.connecting': 'Conectando ao Hermes…',
  'panel.slow.title': 'O backend do Hermes está demorando a responder.',
  'panel.unreachable.title':
    '{status, select, none {O backend do Hermes não responde.} other {O backend do Hermes respondeu com o erro {status}.}}',
  'panel.keeps-trying': 'As alterações não salvas foram mantidas, e o painel continua tentando.',
  'panel.no-node.title': 'Somente leitura: o backend do Hermes não tem o Node.js 20 ou mais novo.',
  'panel.no-node.advice':
    'O painel precisa dele para ler os seus ajustes. Instale o Node.js na máquina do backend, ou execute de novo o instalador do Hermes, que o inclui. Depois reinicie o Hermes Desktop ou o backend remoto. Os seus limites continuam valendo.',
  'panel.no-board.title': 'Somente leitura: alguns arquivos do painel faltam ou estão danificados.',
  'panel.no-board.advice':
    'Execute <code>toolboard plugin install</code> na máquina do backend, para o perfil com que ele foi iniciado.',
  'panel.crashed.title': 'O Toolboard parou inesperadamente no backend do Hermes.',
  'panel.crashed.advice':
    'Se continuar assim, execute <code>toolboard check</code> na máquina do backend e confira se o Node.js dela é o 20 ou mais novo.',
  'panel.hung.title': 'O Toolboard parou de responder no backend do Hermes, e está sendo reiniciado.',
  'panel.hung.advice': 'Se continuar assim, execute <code>toolboard check</code> na máquina do backend.',
  'panel.lost': 'O backend do Hermes não respondeu, então o resultado não é conhecido. Confira de novo daqui a pouco.',
  'panel.save-failed': 'Nada foi salvo: o backend do Hermes falhou duas vezes nesse pedido.',
  'panel.save-waits':
    'O resultado do salvamento ainda não é conhecido. O painel o conclui quando o backend responder, e avisa você.',
  'panel.cut-off.saved': 'O último salvamento foi interrompido, mas chegou a ser gravado.',
  'panel.cut-off.unsaved': 'O último salvamento foi interrompido, e nada foi gravado. Suas alterações continuam aqui.',
  'panel.cut-off.unknown':
    'O último salvamento foi interrompido, e o config.yaml mudou desde então. O que ainda falta nele está aqui, sem salvar.',
  'panel.cut-off.elsewhere':
    'O salvamento de <code>{path}</code> foi interrompido. Volte a essa configuração para ver o resultado.',
  'panel.gateway.intro':
    'Enquanto isso, estes são os conjuntos que o backend informa para o perfil com que foi iniciado.',

  'panel.own-plugin':
    'Isso desliga o plugin de que o painel lateral depende. Faça isso na janela do Toolboard ou com <code>toolboard restore</code>.',
};
