export const status = {
  'ui.status': 'Situação',
  'ui.capability.line': '(linha {line} da configuração)',
  'ui.capability.unlocks': 'O que libera',
  'ui.capability.fix': 'Como resolver',
  'ui.capability.answers': '{title} responde',
  'ui.capability.rejected': '{title} nega o acesso',
  'ui.capability.fails': '{title} não conecta',
  'ui.capability.test': 'Testar',
  'ui.capability.testing': 'Testando…',

  'ui.gateway.running': 'Gateway em execução',
  'ui.gateway.stopped': 'Gateway parado',
  'ui.gateway.unknown': 'Estado do gateway desconhecido',
  'ui.gateway.unknownHint':
    'Esta pasta fica dentro do WSL, cujos processos o Windows não enxerga. Rode <code>toolboard plugin status</code> lá para saber se o Hermes carregou o plugin.',
  'ui.gateway.inUse': 'Em uso: {platforms}.',
  'ui.gateway.runningHint':
    'Um conjunto salvo vale a partir da próxima mensagem. Servidores MCP exigem <code>/reload-mcp</code>, e um plugin recém-instalado exige reiniciar.',
  'ui.gateway.stoppedHint':
    'As alterações salvas valem quando ele iniciar. Daqui não dá para ver um gateway em contêiner ou em outra máquina.',

  'ui.plugin.title': 'O plugin do Toolboard',
  'ui.plugin.purpose':
    'O Hermes liga e desliga conjuntos inteiros. O plugin roda dentro dele e retém ferramentas avulsas.',
  'ui.plugin.chip.missing': 'Plugin não instalado',
  'ui.plugin.chip.disabled': 'Plugin desligado',
  'ui.plugin.chip.damaged': 'Plugin danificado',
  'ui.plugin.chip.safe-mode': 'Plugin desligado: modo seguro',
  'ui.plugin.chip.outdated': 'Plugin desatualizado',
  'ui.plugin.chip.active': 'Plugin ativo: reinicie o Hermes',
  'ui.plugin.chip.loaded': 'Plugin carregado',
  'ui.plugin.state.missing': 'Não está instalado. Quando uma alteração precisar dele, a revisão oferece a instalação.',
  'ui.plugin.state.disabled':
    'Os arquivos estão lá, mas esta configuração não o habilita, por isso ele não retém nada.',
  'ui.plugin.state.outdated': 'A cópia instalada é diferente da que vem com este Toolboard.',
  'ui.plugin.state.damaged':
    'Alguns arquivos dele faltam ou foram alterados, por isso as escolhas que dependem dele ficam sem efeito.',
  'ui.plugin.state.safe-mode': 'Está instalado e habilitado, mas as escolhas que dependem dele ficam sem efeito.',
  'ui.plugin.state.active': 'Está instalado e habilitado. O Hermes e o gateway o carregam ao iniciar.',
  'ui.plugin.state.loaded': 'Um Hermes em execução iniciou com ele.',
  'ui.plugin.install.missing': 'Instalar…',
  'ui.plugin.install.damaged': 'Reparar…',
  'ui.plugin.install.disabled': 'Habilitar…',
  'ui.plugin.install.outdated': 'Atualizar…',
  'ui.plugin.addPanel': 'Adicionar o painel lateral…',
  'ui.plugin.remove': 'Remover…',

  'ui.catalog.title': 'Versão do Hermes',
  'ui.catalog.version': 'Hermes {version}',
  'ui.catalog.assumed': 'presumida',
  'ui.catalog.unverified': 'não verificada',
  'ui.catalog.automatic': 'Escolher automaticamente',
  'ui.catalog.pickedBy.user': 'Você escolheu as ferramentas e as regras da versão {version}.',
  'ui.catalog.pickedBy.file': 'O arquivo de catálogo indicado ao abrir define a versão {version}.',
  'ui.catalog.pickedBy.installation': 'A versão {version} é a mais próxima do Hermes instalado.',
  'ui.catalog.pickedBy.config': 'A versão {version} corresponde ao número de versão da sua configuração.',
  'ui.catalog.pickedBy.default': 'Nada aqui indica uma versão, por isso vale a {version}.',
};
