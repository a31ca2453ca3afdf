export const yaml = {
  'yaml.tooLarge': 'O arquivo tem mais de {mebibytes, number} MiB, o máximo que o Toolboard lê.',
  'yaml.wouldBeTooLarge':
    'Esta alteração deixaria o arquivo com mais de {mebibytes, number} MiB, o máximo que o Toolboard lê.',
  'yaml.tooDeep': 'Linha {line}: há listas e mapas aninhados em mais de {limit, number} níveis.',
  'yaml.tooManyAliases':
    'Linha {line}: os aliases e as chaves de mesclagem até aqui representam mais de {limit, number} valores.',

  'yaml.syntax': 'A linha {line} não é YAML válido.',
  'yaml.indentation': 'A linha {line} não está alinhada com as vizinhas. Confira o recuo.',
  'yaml.tab': 'A linha {line} tem uma tabulação onde o YAML só aceita espaços.',
  'yaml.falseSpace':
    'A linha {line} tem um caractere invisível que o YAML não aceita como espaço, como o espaço não separável ou a marca de ordem de bytes. Apague a linha e digite-a de novo.',
  'yaml.colon':
    'A linha {line} tem dois-pontos dentro de um valor, ou a seguinte está recuada demais. Ponha o valor entre aspas ou corrija o recuo.',
  'yaml.noColon': 'A linha {line} precisa de dois-pontos e um espaço depois da chave.',
  'yaml.noKey': 'A linha {line} tem dois-pontos sem uma chave antes.',
  'yaml.flowColon':
    'A linha {line} tem, entre colchetes ou chaves, dois-pontos que precisam de um nome antes e de um espaço depois.',
  'yaml.comma': 'Na linha {line} falta uma vírgula entre dois itens, ou sobra uma.',
  'yaml.openQuote': 'As aspas abertas na linha {line} não foram fechadas.',
  'yaml.openBracket': 'Falta fechar o colchete ou a chave que abre na linha {line}.',
  'yaml.escape':
    'A linha {line} tem, entre aspas duplas, uma barra invertida que o YAML não entende. Use aspas simples.',
  'yaml.surrogate':
    'A linha {line} escreve um caractere, como um emoji, com duas sequências de escape, o que o Hermes não lê. Escreva o próprio caractere.',
  'yaml.variable':
    'A linha {line} tem uma variável dentro de colchetes ou chaves, onde o YAML reserva as chaves dela. Ponha o valor entre aspas.',
  'yaml.needsQuotes': 'A linha {line} tem um valor com um caractere reservado do YAML. Ponha o valor entre aspas.',
  'yaml.fence': 'A linha {line} é um delimitador de código do Markdown, e não YAML. Remova-a.',
  'yaml.control': 'A linha {line} tem um caractere de controle. Remova-o e salve o arquivo como UTF-8.',
  'yaml.secondDocument':
    'A linha {line} começa um segundo documento YAML. O Hermes só lê arquivos com um único documento.',
  'yaml.notMapping':
    'A linha {line} começa uma lista ou um valor solto. Uma configuração é feita de linhas <code>chave: valor</code>.',
  'yaml.unknownAlias':
    'A linha {line} tem um alias (<code>*</code>) sem âncora acima dele. Se o asterisco for texto, ponha-o entre aspas.',
  'yaml.circularAlias': 'A linha {line} tem um alias dentro do próprio valor que ele representa.',
  'yaml.repeatedAnchor': 'A linha {line} define uma âncora com um nome que já está em uso.',
  'yaml.anchorName': 'A linha {line} tem uma âncora ou um alias cujo nome não é feito só de letras, dígitos, - e _.',
  'yaml.tag': 'A linha {line} tem uma tag (<code>!</code>) que o Hermes não conhece, ou que não combina com o valor.',
  'yaml.impossibleValue': 'A linha {line} tem uma data ou um número impossível. Se for texto, ponha entre aspas.',
  'yaml.collectionKey': 'A linha {line} usa uma lista ou um mapa como chave. Se for texto, ponha entre aspas.',
  'yaml.merge': 'A chave de mesclagem da linha {line} precisa de um mapa ou de uma lista de mapas.',
  'yaml.duplicateKey': 'A linha {line} repete a chave da linha {first}, o que esta versão do Hermes não aceita.',

  'yaml.shallowContinuation':
    'A lista ou o texto entre aspas da linha {line} continua no mesmo recuo da chave. O Hermes lê assim; recue as linhas seguintes para que o Toolboard também possa editar o arquivo.',
  'yaml.tightComment':
    'Falta um espaço antes do comentário da linha {line}. O Hermes lê assim; acrescente um para que o Toolboard também possa editar o arquivo.',
  'yaml.lineBreak':
    'A linha {line} termina com uma quebra incomum. O Hermes lê assim; salve o arquivo com LF ou CRLF para que o Toolboard também possa editá-lo.',

  'yaml.sharedValue':
    'O valor da linha {line} é compartilhado, por uma âncora, com ajustes que o Toolboard não grava. Faça esta alteração à mão.',
  'yaml.mergedKey':
    'A chave de mesclagem da linha {line} também traz ajustes que o Toolboard não grava. Faça esta alteração à mão.',
  'yaml.unsafeEdit':
    'O Toolboard não achou um jeito seguro de gravar esta alteração no arquivo como ele está organizado. Faça-a à mão.',
};
