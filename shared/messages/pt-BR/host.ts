export const host = {
  'host.noSuchProfile': 'Não há um perfil <code>{name}</code> em <code>{root}</code>. Lá há {profiles}.',
  'host.noActiveProfile':
    '<code>{path}</code> indica o perfil <code>{name}</code>, que não existe, por isso o Hermes não vai iniciar. Escolha um dos perfis existentes: {profiles}.',

  'host.cannotRead': 'Não foi possível ler <code>{path}</code>: {cause}.',
  'host.notUtf8': '<code>{path}</code> não é texto UTF-8 (linha {line, number, ::group-off}). Salve-o como UTF-8.',
  'host.notSaved': 'Nada foi salvo, e <code>{path}</code> não mudou: {cause}.',
  'host.readOnly': 'Não é possível alterar <code>{path}</code>: {cause}.',
  'host.pluginNotInstalled': 'O plugin não foi instalado, e <code>{path}</code> não mudou: {cause}.',
  'host.hookNotUpdated':
    'Não foi possível atualizar o hook de inicialização do plugin em <code>{path}</code>: {cause}. Depois de resolver isso, execute <code>toolboard plugin install</code>.',
  'host.pluginNotRemoved': 'O plugin não foi removido, e <code>{path}</code> não mudou: {cause}.',
  'host.pluginNeedsHome':
    'Este arquivo não está em uma pasta do Hermes. Instale ou remova o plugin na pasta que usa o arquivo, em <code>{folder}</code>.',

  'host.cause.tooLarge': 'o arquivo passa do limite de {mebibytes} MiB',
  'host.cause.wouldBeTooLarge': 'o arquivo passaria do limite de {mebibytes} MiB',
  'host.cause.folder': 'é uma pasta',
  'host.cause.special': 'é um pipe, socket ou dispositivo, e não um arquivo',
  'host.cause.danglingLink': 'é um link para <code>{target}</code>, que não existe',
  'host.cause.linkLoop': 'os links formam um ciclo',
  'host.cause.notAFolder': 'uma parte do caminho não é uma pasta',
  'host.cause.noPermission': 'a permissão foi negada',
  'host.cause.diskFull': 'o disco está cheio',
  'host.cause.outOfMemory':
    'não há memória livre suficiente. Feche outros programas ou aumente o limite de memória, e tente de novo',
  'host.cause.quota': 'a sua cota de disco acabou',
  'host.cause.fileSizeLimit': 'o limite do sistema para o tamanho de arquivos foi atingido',
  'host.cause.readOnlyDisk': 'o sistema de arquivos é somente leitura',
  'host.cause.readOnlyFile': 'o arquivo é somente leitura',
  'host.cause.readOnlyFolder': 'a pasta <code>{folder}</code> é somente leitura',
  'host.cause.managed':
    'este Hermes está em modo gerenciado (definido por <code>{source}</code>), e os ajustes pertencem ao sistema que o gerencia',
  'host.cause.hardLinked':
    'o arquivo tem outros nomes (links físicos), que ficariam com o texto antigo. Faça a alteração em um editor',
  'host.cause.otherOwner': 'não foi possível manter o dono ou o grupo. Execute o Toolboard como o dono do arquivo',
  'host.cause.accessList':
    'não foi possível manter a lista de controle de acesso. Verifique se <code>cp</code> e, no Linux, <code>setfacl</code> estão instalados',
  'host.cause.mounted':
    'o arquivo está montado à parte ou preso por outro programa, e não pode ser substituído de uma só vez. Faça a alteração em um editor',
  'host.cause.busy': 'outro Toolboard está salvando na mesma pasta. Tente de novo',
  'host.cause.held':
    'está aberto em outro programa, ou o Windows nega a permissão. Feche esse programa e tente de novo',
  'host.cause.readBack': 'o disco não devolveu o que foi gravado nele',
  'host.cause.badName': 'esse nome não serve para um arquivo do próprio Toolboard',
  'host.cause.foreignPlugin': 'a pasta contém algo que não é o plugin do Toolboard',
  'host.cause.noPluginSource': 'esta cópia do Toolboard não tem os arquivos do plugin em <code>{source}</code>',
  'host.cause.damagedPluginSource':
    'o plugin em <code>{source}</code>, que o painel lateral copia, está danificado. Repare-o com <code>toolboard plugin install</code>',
  'host.cause.missing': 'o caminho não existe',
  'host.cause.tooManyOpen': 'há arquivos abertos demais. Feche outros programas e tente de novo',
  'host.cause.diskFault': 'o disco ou a unidade de rede falhou ao ler ou gravar',
  'host.cause.pathTooLong': 'o caminho é longo demais',
  'host.cause.notJson': 'não é JSON válido',
  'host.cause.notACatalog':
    '{field, select, none {não é um catálogo} other {<code>{field}</code> falta ou tem o tipo errado}}',
  'host.cause.system': 'o sistema informou um erro que o Toolboard não conhece (código de erro {error})',
};
