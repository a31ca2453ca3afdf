export const workings = {
  'finding.web-backend.disabled':
    '<code>{plugin}</code> está desabilitado, por isso o Hermes não pode usar o seu serviço de web, <code>{name}</code>. Toda chamada falha, a menos que haja outro configurado. Tire-o de <code>plugins.disabled</code> ou escolha outro serviço.',
  'finding.web-backend.unready':
    'O serviço de web <code>{name}</code> não está configurado aqui, por isso toda chamada a ele falha.',
  'finding.web-backend.search-only':
    'O serviço de web <code>{name}</code> só faz buscas, por isso toda chamada de <code>web_extract</code> falha. Para ler páginas, indique em <code>web.extract_backend</code> um que as leia, como <code>firecrawl</code>, e acrescente a chave dele.',
  'finding.memory-stores-off':
    'As duas memórias estão desligadas, mas <code>memory</code> ainda é oferecida em {platforms}, e toda chamada dela falha.',
  'finding.memory-stores-off.provider':
    'Deixe o conjunto ligado, pois as ferramentas do seu provedor de memória vêm com ele.',
  'note.memory-provider':
    'As ferramentas do seu provedor de memória estão ligadas aqui. Elas vêm com este conjunto, e ficam se só a ferramenta <code>memory</code> for negada.',
  'finding.provider-left-out':
    'As ferramentas do seu provedor de memória vêm com o conjunto <code>memory</code>, por isso estão desligadas em {platforms}.',
  'finding.address-unusable.homeassistant':
    '<code>HASS_URL</code> não é um endereço que comece com <code>http://</code> ou <code>https://</code>, por isso toda chamada ao Home Assistant falha.',
  'finding.address-unusable.backend':
    '<code>{name}</code> não começa com <code>http://</code> nem <code>https://</code>, por isso toda chamada a esse endereço falha.',
  'finding.address-unusable.server':
    'A <code>url</code> de <code>{name}</code> não começa com <code>http://</code> nem <code>https://</code>, por isso o Hermes não alcança o servidor, que não dá ferramentas.',
  'finding.cdp-hidden': '<code>{setting}</code> tem valor, mas {tools} não são oferecidas.',
  'finding.server-program-missing.gateway':
    'O programa de <code>{name}</code> está nesta máquina, mas não no PATH do gateway em execução, por isso seus bots não recebem ferramentas desse servidor. Informe o caminho completo do programa.',
  'finding.server-program-missing':
    'O programa de <code>{name}</code> não foi encontrado nesta máquina, por isso o servidor não dá ferramentas aqui. Instale-o ou informe o caminho completo. Os argumentos ficam em <code>args</code>.',
  'finding.server-nested':
    'Este servidor está recuado para dentro de <code>{name}</code>, por isso o Hermes o toma por ajustes de <code>{name}</code>. Ponha o nome dele logo abaixo de <code>mcp_servers</code>.',
  'finding.server-both':
    '<code>{name}</code> também tem <code>url</code>, por isso o Hermes nunca executa este comando.',
  'finding.dead-key.route':
    'O Hermes não lê <code>{setting}</code> em uma rota de webhook. A lista própria de uma rota se chama <code>toolsets</code>; sem ela, a rota recebe as ferramentas da plataforma Webhook.',
  'finding.own-list.tool':
    '<code>{name}</code> é uma ferramenta de <code>{toolset}</code>, e esta lista só aceita conjuntos.',
  'finding.result.route-gets-nothing': 'Isso não dá nada a esta rota de webhook.',
  'finding.result.own-list':
    '{kind, select, cron {Uma tarefa} other {Uma rota}} em <code>{file}</code> cita esse nome e não recebe nada por ele.',
  'finding.result.own-list.named':
    '{kind, select, cron {A tarefa} other {A rota}} <code>{name}</code>, em <code>{file}</code>, cita esse nome e não recebe nada por ele.',
};
