export const page = {
  'ui.page.findings': 'Alertas',
  'ui.findings.hint': '· {count, number}',
  'ui.findings.intro':
    'Ajustes que não fazem o que parecem fazer. Cada correção entra no seu rascunho, e você a revisa antes de salvar.',
  'ui.findings.none': 'Nenhum problema encontrado',
  'ui.findings.none.saved': 'O Hermes lê os seus ajustes de ferramentas como estão escritos.',
  'ui.findings.none.drafted':
    'Com as alterações não salvas, o Hermes lê os seus ajustes de ferramentas como estão escritos.',
  'ui.findings.error': '{count, plural, =1 {# erro} other {# erros}}',
  'ui.findings.warning': '{count, plural, =1 {# aviso} other {# avisos}}',
  'ui.findings.note': '{count, plural, =1 {# nota} other {# notas}}',
};
