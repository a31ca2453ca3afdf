export const outside = {
  'problem.remote-config':
    'Este arquivo não é a configuração do Hermes. Com <code>HERMES_CONFIG_BACKEND=remote</code> ({place}), o Hermes busca a configuração em um servidor, então o Toolboard não mostra nem edita o arquivo.',
  'ui.remote.title': 'O Hermes não usa {file}',
  'ui.remote.next': 'Altere as ferramentas nesse servidor, ou remova a variável para voltar a usar este arquivo.',
  'capability.variable.in-config': '<code>{name}</code> está na raiz do config.yaml, onde só o gateway a lê.',
  'capability.browser.camofox.no-address':
    '<code>cloud_provider: camofox</code> não faz nada sem <code>CAMOFOX_URL</code>.',
  'capability.browser_exec.built-in': 'Esta versão traz o próprio driver de navegador.',
  'why.list-replaced': '<code>HERMES_TUI_TOOLSETS</code> ({place}) troca a lista da TUI e do Desktop por {names}.',
  'why.by-variable': '<code>{item}</code> vale <code>{name}</code>',
  'why.coding-focus':
    'Em um projeto de código, o foco em programação dá <code>{name}</code>, não importa o que a lista diga',
  'why.migration': 'O Hermes acrescenta <code>{name}</code> a esta lista na próxima vez que atualizar o arquivo',
  'finding.dead-key.route-list':
    'O <code>toolsets</code> de uma rota só vale como lista com algum nome, então esta rota recebe as ferramentas de Webhook.',
  'finding.dead-key.job-list':
    '{count, plural, =1 {Uma tarefa} other {# tarefas}} em <code>{file}</code> {count, plural, =1 {tem} other {têm}} <code>enabled_toolsets: []</code>, o que para este Hermes significa todas as ferramentas do Cron.',
  'finding.gateway-only-variable':
    'Só o gateway lê <code>{name}</code> na raiz do config.yaml; CLI, TUI, Desktop e ACP não leem. Mova a variável para o <code>.env</code> para que valha em todos.',
  'finding.list-replaced.focus':
    'Em um projeto de código, o foco em programação troca a lista <code>cli</code> por <code>{name}</code> e pelos servidores MCP. Isso acrescenta {tools}.',
  'finding.list-variable.unread':
    'O Hermes não preenche <code>{name}</code> na lista de {platform}, então o item não dá nada. Escreva o próprio nome.',
  'finding.list-variable.unknown':
    '<code>{name}</code> não contém o nome de um único conjunto que o Toolboard conheça.',
  'finding.list-variable.block':
    'O gateway não preenche <code>{name}</code>, então o item não bloqueia nada em chats, webhooks nem no servidor de API. Escreva o próprio nome.',
  'finding.pending-migration.connections':
    'Este arquivo é mais antigo que o seu Hermes, que ao atualizá-lo acrescenta <code>connections</code>, as suas contas de apps hospedados, a {platforms}.',
  'finding.pending-migration.server':
    'Este arquivo é mais antigo que o seu Hermes, que ao atualizá-lo desliga <code>{server}</code>.',
  'finding.pending-migration.browser':
    'O seu Hermes descarta <code>browser.backend</code>, então isto não mantém <code>browser_exec</code> desligada. Desligue a própria ferramenta.',
  'review.waiting-ends':
    'O Hermes não ligará mais {isWhole, select, true {<code>{name}</code>} other {{tools}}} para {platforms} por conta própria quando você adicionar a chave de API.',
  'review.waiting-starts':
    'O Hermes ligará {isWhole, select, true {<code>{name}</code>} other {{tools}}} para {platforms} por conta própria assim que você adicionar a chave de API.',
};
