export const env = {
  'finding.env-comment-as-value':
    'O Hermes toma o comentário da linha {line} de <code>{file}</code> como valor, por isso a variável conta como definida. Passe o comentário para uma linha só dele.',
  'finding.env-unread':
    'O Hermes não consegue ler a linha {line} de <code>{file}</code> e a ignora. Escreva <code>NAME=value</code>, com as aspas, se houver, aos pares.',
  'finding.env-unread.swallowed':
    'As aspas da linha {line} de <code>{file}</code> não se fecham nela, por isso o Hermes perde as variáveis até a linha {lastLine}. Feche-as, sem barra invertida logo antes do fechamento.',
};
