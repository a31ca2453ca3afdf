export const history = {
  'history.title': 'Histórico',
  'history.intro':
    'Tudo o que foi salvo pelo Toolboard. Restaurar traz de volta só os ajustes de ferramentas, e passa pela revisão.',
  'history.empty': 'Nada foi salvo ainda. Cada salvamento vai aparecer aqui, com o que mudou.',
  'history.when': '{time, date, medium}, {time, time, medium}',
  'history.showDiff': 'Mostrar detalhes',
  'history.hideDiff': 'Ocultar detalhes',
  'history.settings': 'Mudou {names}, sem mudar as ferramentas de nenhuma plataforma.',
  'history.restore': 'Restaurar como era antes',
  'history.restored': 'Restaurou como era antes do salvamento de {time, date, medium}, {time, time, medium}',
  'history.restored.drift': 'Reverteu o que foi alterado fora do Toolboard',
  'history.alreadySo': 'Os ajustes de ferramentas já estão como eram antes deste salvamento.',
  'history.not-kept':
    'Nada foi salvo, e o config.yaml não mudou. Não foi possível guardar os ajustes de ferramentas anteriores no histórico: {cause}.',
  'history.unreadable': 'O registro deste salvamento está danificado.',
  'history.damaged':
    '{count, plural, =1 {O registro de um salvamento está danificado e ficou} other {Os registros de # salvamentos estão danificados e ficaram}} de fora.',
  'history.drift.title': 'Alterado fora do Toolboard',
  'history.drift.since':
    'Desde {time, date, medium}, {time, time, short}, algo mudou os ajustes de ferramentas, os servidores MCP ou o plugin: <code>hermes tools</code>, uma atualização, um editor ou o próprio agente.',
  'history.drift.banner':
    'Algo fora do Toolboard mudou as ferramentas de {platforms}{gained, plural, =0 {} =1 {, e uma foi ligada} other {, e # foram ligadas}}.',
  'history.drift.show': 'Ver o que mudou',
  'history.drift.putBack': 'Reverter essa alteração',
  'history.drift.keep': 'Manter essa alteração',
};
