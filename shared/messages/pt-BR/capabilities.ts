export const capabilities = {
  'capability.ready': 'Tudo pronto',
  'capability.missing': 'Falta configurar',
  'capability.unknown': 'Não se sabe',
  'capability.off': 'Desligado',

  'capability.place.process': 'variáveis de ambiente do Toolboard',
  'capability.place.gateway': 'variáveis de ambiente do gateway em execução',
  'capability.place.envFile': '<code>.env</code> do Hermes',
  'capability.variable.set': '{name} definida',
  'capability.variable.notSet': 'Falta {name}',
  'capability.variable.unknown': '{name}: não se sabe',
  'capability.variable.found': '<code>{name}</code> está definida em {place}.',
  'capability.variable.empty': '<code>{name}</code> está vazia em {place}.',
  'capability.variable.absent':
    '{names} não {count, plural, =1 {está definida} other {estão definidas}}. Locais consultados: {places}.',
  'capability.variable.secret':
    '<code>{name}</code> pode vir de <code>secrets.{source}</code>, que o Toolboard não abre.',
  'capability.variable.fix': 'Defina <code>{name}</code> em {file}.',
  'capability.setting.found': '<code>{key}</code> consta na configuração.',
  'capability.setting.absent': '<code>{key}</code> não consta na configuração.',
  'capability.setting.fix': 'Defina <code>{key}</code> no config.yaml.',
  'capability.login.present': 'Login feito',
  'capability.login.found': '<code>{file}</code> tem um login para <code>{provider}</code>.',
  'capability.login.absent':
    '{count, plural, =0 {Esta configuração está fora de uma pasta do Hermes, por isso não tem logins.} other {Nenhum login válido para <code>{provider}</code> em {files}.}}',
  'capability.login.fix': 'Execute <code>hermes auth add {provider}</code>.',
  'capability.path.found': 'Encontrado: <code>{path}</code>.',
  'capability.program.absent': '<code>{name}</code> não está no PATH nem nas outras pastas em que o Hermes procura.',
  'capability.program.fix-in-gateway':
    '{fix} Aqui vale o PATH do gateway em execução; se você já tem o programa, acrescente a pasta dele ao PATH do serviço do gateway.',
  'capability.program.notFound': '{name} não encontrado',
  'capability.package.found': 'O Python do Hermes tem <code>{name}</code>.',
  'capability.package.absent': 'O Python do Hermes não tem <code>{name}</code>.',
  'capability.package.lazy': 'O Python do Hermes não tem <code>{name}</code>, mas o Hermes vai tentar instalar.',
  'capability.elsewhere':
    'O gateway roda em um contêiner ou em outra máquina, por isso não se sabe se ele tem <code>{name}</code>.',
  'capability.package.unseen':
    'O Python do Hermes não foi encontrado, por isso não se sabe se ele tem <code>{name}</code>.',
  'capability.package.fix': 'Instale no Python do Hermes o pacote que fornece <code>{name}</code>.',
  'capability.plugin': '<code>{key}</code> indica um plugin. Só o Hermes sabe se ele está pronto.',
  'capability.nous': 'Você fez login na Nous. Só o Hermes sabe se o seu plano cobre isto.',
  'capability.reference.unset':
    'A chave <code>{key}</code> do servidor <code>{server}</code> precisa de <code>{variable}</code>, que não está definida. Acrescente-a ao <code>.env</code>.',
  'capability.reference.unknown-form':
    'A chave <code>{key}</code> do servidor <code>{server}</code> tem <code>{variable}</code>, que o Hermes deixa como está. Ponha só o nome de uma variável ali dentro.',
  'capability.file.syntax': '<code>{file}</code> não é JSON válido, por isso o Hermes não encontra nenhum login nele.',
  'capability.file.size': '<code>{file}</code> tem mais de 2 MiB, por isso não foi lido.',
  'capability.file.access': 'Não foi possível abrir <code>{file}</code>.',

  'capability.xai.title': 'xAI',
  'capability.xai.badge': 'exige xAI',
  'capability.xai.ready': 'Credenciais da xAI',
  'capability.xai.missing': 'Sem credencial xAI',
  'capability.xai.unknown': 'Credenciais da xAI: não se sabe',
  'capability.xai.partial': 'O Hermes pode aceitar essa credencial, mas não liga <code>x_search</code> por causa dela.',
  'capability.xai.fix': 'Defina <code>XAI_API_KEY</code> em {file}, ou execute <code>hermes auth add xai-oauth</code>.',

  'capability.homeassistant.title': 'Home Assistant',
  'capability.homeassistant.badge': 'exige HASS_TOKEN',
  'capability.homeassistant.fix':
    'Use um token de acesso de longa duração do seu perfil no Home Assistant, e ponha o endereço dele em <code>HASS_URL</code>. O token também inicia a plataforma Home Assistant do gateway.',

  'capability.cdp.title': 'Chrome',
  'capability.cdp.badge': 'exige depuração do Chrome',
  'capability.cdp.ready': 'Depuração do Chrome configurada',
  'capability.cdp.missing': 'Sem depuração do Chrome',
  'capability.cdp.unknown': 'Depuração do Chrome: não se sabe',
  'capability.cdp.fix':
    'Inicie o Chrome com <code>--remote-debugging-port=9222</code> e um <code>--user-data-dir</code> próprio, e defina <code>browser.cdp_url</code> como <code>http://127.0.0.1:9222</code> no config.yaml.',

  'capability.browser.title': 'Navegador',
  'capability.browser.badge': 'exige navegador',
  'capability.browser.camofox': 'O Hermes navega pelo Camofox.',
  'capability.browser.lightpanda': 'O motor é o Lightpanda, que dispensa o Chromium.',
  'capability.browser.driver.fix':
    'Instale o Node.js: o Hermes usa o <code>npx</code> dele para baixar o agent-browser.',
  'capability.browser.chromium.fix':
    'Execute <code>npx agent-browser install</code>, ou defina <code>browser.cdp_url</code> no config.yaml.',
  'capability.browser.replaced':
    'Por isso o Hermes oferece <code>browser_exec</code> no lugar das outras ferramentas de navegador.',
  'capability.browser.replaced.summary': 'Trocado por browser_exec',
  'capability.browser.replaced.badge': 'trocado por browser_exec',
  'capability.browser.replaced.fix':
    'Para tê-las de volta, defina <code>browser.backend</code> como <code>off</code> no config.yaml.',

  'capability.browser_exec.title': 'Browser Use',
  'capability.browser_exec.badge': 'exige Browser Use',
  'capability.browser_exec.chosen': '<code>browser.backend</code> é <code>browser-use</code>.',
  'capability.browser_exec.off': '<code>browser.backend</code> tem um valor diferente de <code>browser-use</code>.',
  'capability.browser_exec.fix':
    'Instale o uv e defina <code>browser.backend</code> como <code>browser-use</code> no config.yaml. Isso substitui as outras ferramentas de navegador.',
  'capability.browser_exec.camofox.fix':
    'Remova <code>CAMOFOX_URL</code>, e tire <code>camofox</code> de <code>browser.cloud_provider</code>.',

  'capability.web.title': 'Busca na web',
  'capability.web.badge': 'exige provedor de busca',
  'capability.web.keyless': 'Este Hermes faz buscas sem chave.',
  'capability.web.named':
    '<code>{key}</code> indica um provedor. Isso basta para o Hermes oferecer as ferramentas, mas as chamadas falham se faltar a chave do provedor.',
  'capability.web.fix':
    'Defina a chave de um provedor, como <code>TAVILY_API_KEY</code> ou <code>EXA_API_KEY</code>, em {file}.',

  'capability.terminal.title': 'Terminal e arquivos',
  'capability.terminal.badge': 'exige backend de terminal',
  'capability.terminal.local': 'Os comandos rodam na própria máquina do Hermes, então não há nada a configurar.',
  'capability.terminal.untried': 'O Hermes executa o programa para ver se funciona; o Toolboard, não.',
  'capability.terminal.program.fix':
    'Instale <code>{name}</code>, ou escolha outro <code>terminal.backend</code> no config.yaml.',
  'capability.terminal.other':
    '<code>terminal.backend</code> (ou, na falta dele, <code>TERMINAL_ENV</code>) indica um backend que o Hermes não tem.',
  'capability.terminal.other.fix':
    'No config.yaml, defina <code>terminal.backend</code> como local, docker, singularity, ssh, modal, daytona ou vercel_sandbox.',

  'capability.code_execution.title': 'Execução de código',
  'capability.code_execution.badge': 'exige Vercel Sandbox',
  'capability.code_execution.ready': 'Não exige nada com este backend de terminal.',

  'capability.computer_use.title': 'Uso do computador',
  'capability.computer_use.badge': 'exige cua-driver',
  'capability.computer_use.fix': 'Execute <code>hermes computer-use install</code>.',
  'capability.computer_use.chosen':
    '<code>HERMES_CUA_DRIVER_CMD</code> não aponta para um programa, e nesse caso o Hermes não procura outro.',
  'capability.computer_use.chosen.fix': 'Corrija ou remova <code>HERMES_CUA_DRIVER_CMD</code>.',

  'capability.vision.title': 'Visão',
  'capability.vision.badge': 'exige modelo de visão',
  'capability.vision.unknown':
    'Só o Hermes sabe se <code>auxiliary.vision</code> ou algum dos seus provedores tem um modelo que enxerga imagens.',

  'capability.image_gen.title': 'Geração de imagens',
  'capability.image_gen.badge': 'exige provedor de imagens',
  'capability.video_gen.title': 'Geração de vídeos',
  'capability.video_gen.badge': 'exige provedor de vídeo',
  'capability.video_gen.fix':
    'Defina <code>FAL_KEY</code>, <code>DEEPINFRA_API_KEY</code> ou <code>XAI_API_KEY</code> em {file}.',
  'capability.xai_video.title': 'Edição de vídeo da xAI',
  'capability.xai_video.badge': 'exige vídeo da xAI',
  'capability.xai_video.other': '<code>video_gen.provider</code> não é <code>xai</code>.',
  'capability.xai_video.fix': 'Defina <code>video_gen.provider</code> como <code>xai</code> no config.yaml.',
  'capability.bfl.title': 'Vídeo FLUX',
  'capability.bfl.badge': 'exige login na Nous',
  'capability.tts.title': 'Síntese de voz',
  'capability.tts.badge': 'exige provedor de voz',
  'capability.tts.command': 'O provedor é um comando seu, que o Hermes não verifica.',

  'capability.discord.title': 'Ferramentas do Discord',
  'capability.discord.badge': 'exige DISCORD_BOT_TOKEN',
  'capability.feishu.title': 'Feishu',
  'capability.feishu.badge': 'exige lark_oapi',
  'capability.spotify.title': 'Spotify',
  'capability.spotify.badge': 'exige login no Spotify',
  'capability.spotify.fix': 'Execute <code>hermes auth spotify</code>.',

  'capability.cronjob.title': 'Agendamento',
  'capability.cronjob.badge': 'não em sessões ACP',
  'capability.cronjob.source':
    'O Hermes oferece isto nas conversas e no gateway, mas não por ACP nem por <code>hermes -z</code>.',
  'capability.yuanbao.title': 'Yuanbao',
  'capability.yuanbao.badge': 'exige Yuanbao',
  'capability.yuanbao.source': 'Estas ferramentas só funcionam em um gateway conectado ao Yuanbao.',
  'capability.yuanbao.fix':
    'Defina <code>YUANBAO_APP_ID</code> e <code>YUANBAO_APP_SECRET</code> em {file} e reinicie o gateway.',
  'capability.reactions.title': 'Reações a mensagens',
  'capability.reactions.badge': 'exige reações a mensagens',
  'capability.reactions.off': 'O ajuste <code>display.message_reactions</code> está desligado.',
  'capability.reactions.fix': 'Defina <code>display.message_reactions</code> como <code>true</code> no config.yaml.',
  'capability.memory_provider.title': 'Provedor de memória',
  'capability.memory_provider.badge': 'exige plugin de memória',
  'capability.context_engine.title': 'Motor de contexto',
  'capability.context_engine.badge': 'exige plugin de contexto',

  'capability.endpoint.untested':
    '<code>{address}</code> fica em outra máquina, por isso só é contatado quando você clica em Testar.',
  'capability.endpoint.waiting': 'Aguardando a resposta de <code>{address}</code>.',
  'capability.endpoint.moved': 'O endereço acabou de mudar, por isso nada foi contatado.',
  'capability.endpoint.invalid.homeassistant':
    '<code>HASS_URL</code> não é um endereço que comece com <code>http://</code> ou <code>https://</code>.',
  'capability.endpoint.invalid.cdp':
    'O endereço de depuração do Chrome não é uma URL como <code>http://127.0.0.1:9222</code>. Ali o Hermes não acrescenta o protocolo nem expande variáveis.',
  'capability.endpoint.answers.homeassistant': 'O Home Assistant em <code>{address}</code> aceita o token.',
  'capability.endpoint.answers.cdp': 'Um navegador responde em <code>{address}</code>.',
  'capability.endpoint.product': '{product} responde em <code>{address}</code>.',
  'capability.endpoint.rejected.homeassistant':
    'O Home Assistant em <code>{address}</code> recusa o token (HTTP {status}). Troque <code>HASS_TOKEN</code>.',
  'capability.endpoint.rejected.cdp': '<code>{address}</code> nega o acesso (HTTP {status}).',
  'capability.endpoint.unexpected.homeassistant':
    '<code>{address}</code> responde, mas não como Home Assistant (HTTP {status}).',
  'capability.endpoint.unexpected.cdp': '<code>{address}</code> responde, mas não como navegador (HTTP {status}).',
  'capability.endpoint.inconclusive':
    '<code>{address}</code> responde, mas não informa a versão. O WebSocket não foi aberto, pois isso pode iniciar uma sessão paga.',
  'capability.endpoint.redirected':
    '<code>{address}</code> redireciona para outro lugar (HTTP {status}), e o Toolboard não segue redirecionamentos. Defina o endereço final.',
  'capability.endpoint.unreachable':
    'Nada responde em <code>{address}</code>. Confira se o serviço está rodando e se o endereço está certo.',
  'capability.endpoint.timed-out': '<code>{address}</code> não respondeu a tempo.',
  'capability.endpoint.untrusted':
    'Não foi possível abrir uma conexão segura com <code>{address}</code>. Confira o certificado.',
};
