export const page = {
  'ui.page.findings': 'Alertas',
  'ui.findings.hint': '· {count, number}',
  'ui.findings.intro':
    'Erros e riscos nos seus ajustes. Clicar em uma correção não grava nada: você a revisa e depois salva.',
  'ui.findings.none': 'Nenhum problema encontrado',
  'ui.findings.none.saved': 'O Hermes lê os seus ajustes de ferramentas como estão escritos.',
  'ui.findings.none.drafted':
    'Com as alterações não salvas, o Hermes lê os seus ajustes de ferramentas como estão escritos.',
  'ui.findings.error': '{count, plural, =1 {# erro} other {# erros}}',
  'ui.findings.warning': '{count, plural, =1 {# aviso} other {# avisos}}',
  'ui.findings.note': '{count, plural, =1 {# nota} other {# notas}}',
};
