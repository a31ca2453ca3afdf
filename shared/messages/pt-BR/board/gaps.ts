export const gaps = {
  'gap.missing': 'O plugin do Toolboard não foi encontrado.',
  'gap.damaged': 'Os arquivos do plugin do Toolboard estão danificados.',
  'gap.disabled': 'Esta configuração não habilita o plugin do Toolboard.',
  'gap.too-old': 'O plugin do Toolboard instalado é antigo demais para este ajuste.',
  'gap.safe-mode':
    'O modo seguro barra todos os plugins. Remova <code>HERMES_SAFE_MODE</code> {file, select, none {do ambiente} other {de <code>{file}</code>}} e reinicie o Hermes.',
  'gap.gateway':
    'O gateway em execução não carregou o plugin. Reinicie-o com <code>hermes {profile, select, default {} other {-p {profile} }}gateway restart</code>.',
  'gap.shared-gateway':
    'O gateway do perfil padrão atende este perfil e não carregou o plugin dele. Reinicie-o com <code>hermes -p default gateway restart</code>.',
  'gap.backend': 'O aplicativo do Hermes não carregou o plugin. Reinicie o aplicativo.',
  'gap.codex': 'O app server do Codex monta as próprias requisições, fora do alcance do plugin.',
  'gap.isolated':
    'Com <code>plugins.isolation: host</code>, o plugin roda separado do Hermes, onde isto não é garantido. Remova esse ajuste e reinicie o Hermes.',
  'gap.no-custom-toolsets':
    'Este Hermes não permite que o plugin adicione um conjunto personalizado. Liste os conjuntos dele diretamente.',
  'gap.old-toolsets':
    'Um Hermes em execução ainda tem os conjuntos personalizados como eram quando iniciou. Reinicie-o.',
  'gap.unseen': 'Se o Hermes já estava rodando quando você instalou o plugin, reinicie-o.',
  'gap.action': '{gap, select, missing {Instalar} damaged {Reparar} disabled {Habilitar} other {Atualizar}} o plugin',
  'gap.not-enforced': 'Sem efeito.',
  'gap.in-places': 'Sem efeito em algumas plataformas.',
  'gap.still-given': 'Desligado, mas sem efeito: o Hermes ainda dá {tools} em {platforms}.',
  'gap.wider': 'Salvar agora também daria ao agente {tools} em {platforms}.',
  'gap.install-first':
    'Primeiro instale o plugin sem esta alteração, pelo indicador dele ou com <code>toolboard plugin install</code>.',
  'gap.then-retry': 'Depois faça esta alteração.',
};
