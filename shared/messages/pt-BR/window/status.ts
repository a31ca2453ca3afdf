export const status = {
  'ui.status': 'Status',
  'ui.capability.line': '(linha {line} da configuração)',
  'ui.capability.unlocks': 'Ferramentas que precisam disto',
  'ui.capability.fix': 'Como resolver',
  'ui.capability.answers': '{title} responde',
  'ui.capability.rejected': '{title} nega o acesso',
  'ui.capability.fails': '{title} não conecta',
  'ui.capability.test': 'Testar',
  'ui.capability.testing': 'Testando…',

  'ui.gateway.running': 'Gateway em execução',
  'ui.gateway.stopped': 'Gateway parado',
  'ui.gateway.inUse': 'Em uso: {platforms}.',
  'ui.gateway.runningHint':
    'Uma alteração salva vale a partir da próxima mensagem. Servidores MCP exigem <code>/reload-mcp</code>, e um plugin recém-instalado exige reiniciar.',
  'ui.gateway.stoppedHint': 'As alterações salvas valem quando ele iniciar.',

  'ui.plugin.title': 'O plugin do Toolboard',
  'ui.plugin.purpose':
    'O Hermes só liga e desliga conjuntos inteiros. Este plugin roda dentro dele e faz valer o resto: ferramentas avulsas, travas e limites para pessoas e chats.',
  'ui.plugin.chip.missing':
    '{isNeeded, select, true {Falta o plugin do Toolboard} other {Plugin do Toolboard: opcional}}',
  'ui.plugin.chip.disabled': 'Plugin do Toolboard desligado',
  'ui.plugin.chip.damaged': 'Plugin do Toolboard danificado',
  'ui.plugin.chip.safe-mode': 'Modo seguro: sem plugins',
  'ui.plugin.chip.outdated': 'Plugin do Toolboard desatualizado',
  'ui.plugin.chip.active':
    '{restart, select, gateway {Reinicie o gateway para carregar o plugin} app {Reinicie o Hermes para carregar o plugin} other {Plugin do Toolboard instalado}}',
  'ui.plugin.chip.loaded': 'Plugin do Toolboard em execução',
  'ui.plugin.state.missing':
    'O plugin não está instalado. Quando uma alteração precisar dele, a revisão oferece a instalação.',
  'ui.plugin.state.disabled':
    'Os arquivos estão lá, mas esta configuração não o habilita, por isso ele não retém nada.',
  'ui.plugin.state.outdated': 'A cópia instalada é diferente da que vem com este Toolboard.',
  'ui.plugin.state.damaged':
    'Alguns arquivos dele faltam ou foram alterados, por isso os seus limites ficam sem efeito.',
  'ui.plugin.state.safe-mode':
    'O plugin está instalado, mas o Hermes está em modo seguro, por isso os seus limites ficam sem efeito.',
  'ui.plugin.state.active':
    'O plugin do Toolboard está instalado. O Hermes o carrega ao iniciar, então reinicie qualquer Hermes ou gateway em execução.',
  'ui.plugin.state.loaded': 'Um Hermes em execução carregou o plugin.',
  'ui.plugin.install.missing': 'Instalar…',
  'ui.plugin.install.damaged': 'Reparar…',
  'ui.plugin.install.disabled': 'Habilitar…',
  'ui.plugin.install.outdated': 'Atualizar…',
  'ui.plugin.addPanel': 'Adicionar o painel lateral…',
  'ui.plugin.remove': 'Remover…',

  'ui.catalog.title': 'Versão do Hermes',
  'ui.catalog.version': 'Hermes {version}',
  'ui.catalog.assumed': 'versão estimada',
  'ui.catalog.unverified': 'não verificada',
  'ui.catalog.automatic': 'Escolher automaticamente',
  'ui.catalog.pickedBy.user': 'Você escolheu as ferramentas e as regras da versão {version}.',
  'ui.catalog.pickedBy.file': 'O arquivo de catálogo indicado ao abrir define a versão {version}.',
  'ui.catalog.pickedBy.installation': 'A versão {version} é a mais próxima do Hermes instalado.',
  'ui.catalog.pickedBy.config': 'A versão {version} corresponde ao número de versão da sua configuração.',
  'ui.catalog.pickedBy.default':
    'O Toolboard não conseguiu saber qual é o seu Hermes, então mostra as ferramentas da versão {version}. Se a sua for outra, escolha-a aqui.',
};
