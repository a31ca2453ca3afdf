export const gateway = {
  'finding.gateway.ignored': 'O Hermes ignora <code>{setting}</code>.',
  'finding.gateway.use-key': 'Escreva como <code>{name}</code> no config.yaml.',
  'finding.gateway.use-variable': 'Em vez disso, defina <code>{name}</code> no <code>.env</code>.',
  'finding.gateway.per-platform': 'Isso só vale nos ajustes de uma plataforma.',
  'finding.gateway.not-here': '<code>{platform}</code> não tem esse ajuste.',
  'finding.gateway.no-policies':
    'Esta plataforma segue suas listas de pessoas e chats, então uma política não abre nem fecha nada.',
  'finding.gateway.needs-allowlist': 'Uma lista de grupos só vale com <code>group_policy: allowlist</code>.',
  'finding.gateway.forced-on':
    'O Hermes inicia esta plataforma mesmo com <code>{setting}</code> desligado, porque <code>{name}</code> está definida. Remova essa variável.',
  'finding.gateway.still-on':
    '<code>{setting}</code> não desliga nada, então o Hermes inicia esta plataforma. Escreva <code>{name}</code> no config.yaml ou remova as credenciais dela.',
  'finding.gateway.flag-word':
    'O Hermes considera <code>{setting}</code> desligada. Só <code>true</code>, <code>1</code> e <code>yes</code> a ligam.',
  'finding.gateway.policy-word': 'O Hermes não conhece a política de <code>{setting}</code>. As políticas são {words}.',
  'finding.gateway.later-release': 'Isso foi visto no Hermes 0.20, e a sua versão pode ser diferente.',
  'finding.allow-list-ignored.text':
    'O Hermes não lê <code>{setting}</code> como uma lista, então as entradas não correspondem a ninguém. No config.yaml, escreva uma lista sem aspas em volta. No <code>.env</code>, escreva só os ids, separados por vírgulas.',
  'finding.allow-list-ignored.dropped':
    '<code>{setting}</code> admite alguém cujas mensagens a plataforma descarta mesmo assim.',
  'finding.allow-list-ignored.wildcard':
    'O <code>*</code> em <code>{setting}</code> não deixa todos entrarem nesta plataforma. Escreva os ids.',
  'finding.variable-not-filled':
    'O Hermes não preenche variáveis em <code>{setting}</code> e usa o texto como está escrito. Escreva o valor, ou defina a variável da própria plataforma no <code>.env</code> e remova esta chave.',
  'finding.variable-not-filled.secret':
    'O Hermes não preenche variáveis em <code>{setting}</code>, então o texto como está escrito é o segredo, e quem viu este arquivo entra. Escreva ali um segredo de verdade, ou defina a variável da própria plataforma, como <code>WEBHOOK_SECRET</code> ou <code>API_SERVER_KEY</code>, e remova esta chave.',
  'finding.start-refused.api-key':
    'O servidor de API não inicia, porque <code>{setting}</code> é um valor de exemplo ou curto demais. Dê a <code>API_SERVER_KEY</code> 16 caracteres aleatórios ou mais.',
  'finding.start-refused.placeholder':
    'O Hermes não inicia <code>{platform}</code>, porque <code>{setting}</code> é um valor de exemplo. Coloque ali o token de verdade.',
  'finding.start-refused.lacks':
    '<code>{platform}</code> não funciona sem {names}, que nenhum arquivo define. Adicione isso ao <code>.env</code>, a menos que o serviço ou o contêiner do gateway já defina.',
  'finding.start-refused.open-policy':
    'O Hermes não inicia o gateway, para nenhuma plataforma, enquanto <code>{setting}</code> for <code>open</code> sem <code>{flag}</code>. Defina <code>{key}</code> como <code>allowlist</code>, ou defina essa variável para admitir todos.',
  'finding.start-refused.route-secret':
    'O Hermes não inicia nenhuma rota de webhook, porque esta não tem <code>secret</code>. Dê um a ela. <code>INSECURE_NO_AUTH</code> só vale com <code>host: 127.0.0.1</code>.',
  'finding.start-refused.route-target':
    'O Hermes não inicia nenhuma rota de webhook, porque esta tem <code>deliver_only</code> e nenhum destino. Indique uma plataforma no <code>deliver</code> dela.',
  'finding.start-refused.wants-text':
    'O Yuanbao não inicia enquanto <code>{setting}</code> for uma lista. Escreva os ids como um só texto, separados por vírgulas.',
  'finding.dead-key.per-chat':
    'O Hermes ignora <code>{setting}</code> aqui: todo chat recebe as ferramentas da plataforma. Limite um chat em uma coluna própria, como em <code>toolboard lock --platform {platform}/chat/ID</code>.',
  'finding.route-unmatched.reference':
    'A rota <code>{route}</code> nunca corresponde, porque o Hermes não preenche variáveis nos ids dela. Escreva-os.',
  'finding.server-variable-unset.also': 'Ela também é necessária para {servers}.',
};
