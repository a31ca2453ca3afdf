export const profiles = {
  'profiles.cli.flag': 'faz isso em todos os perfis; se um recusar, nenhum é alterado',
  'profiles.noPlugin':
    '{count, plural, =1 {O perfil {profiles} tem} other {Os perfis {profiles} têm}} limites, mas não o plugin do Toolboard, então nada os aplica. Clonar um perfil deixa o plugin de fora.',
  'profiles.noPlugin.command': 'Para instalá-lo lá, execute <code>toolboard plugin install --profile {profile}</code>.',
  'profiles.noPlugin.install': 'Instalar lá…',
  'profiles.cli.check-flag': 'verifica todos os perfis',
  'profiles.cli.one-or-all': '--all-profiles não pode ser usado com --profile nem com --config.',
  'profiles.cli.heading': 'Perfil {profile}:',
  'profiles.cli.lacks': 'Este perfil não tem nada chamado <code>{name}</code>.',
  'profiles.cli.none-written': 'Nada foi gravado, em nenhum perfil.',
  'profiles.saved-only': 'A alteração foi salva só em {saved}.',

  'profiles.close': '{count, plural, =1 {Fechar…} other {Fechar todas…}}',
  'profiles.close.nothing':
    'Nenhum ajuste de ferramentas fecha o que continua aberto. Escolha uma linha para ver o que fecha.',

  'profiles.review.also': 'Salvar também altera {count, plural, =1 {o perfil} other {os perfis}} {names}.',
  'profiles.review.here': 'Neste perfil, {profile}',
  'profiles.review.copy': 'Fazer a mesma alteração em outros perfis',
  'profiles.review.others': 'Outros perfis',
  'profiles.review.all': 'Marcar todos os {count}',
  'profiles.review.none': 'Desmarcar todos',
  'profiles.review.details': 'Detalhes',
  'profiles.review.plugin': 'Salvar também habilita o plugin do Toolboard neste perfil.',
  'profiles.review.no-undo':
    'Um salvamento em vários perfis não tem o botão Desfazer. Para revertê-lo, restaure-o no Histórico de cada perfil.',
  'profiles.review.no-owners': '{loss} Para manter isso, desmarque este perfil, abra-o e indique-se como dono.',
  'profiles.review.unreadable': 'Não é possível ler o config.yaml deste perfil.',
  'profiles.review.untick': 'Desmarque este perfil para salvar os outros.',
  'profiles.review.changed': 'O config.yaml dele mudou desde a revisão. Leia esta revisão de novo.',
  'profiles.review.failed': 'Perfil {profile}: {cause}',
  'profiles.review.saved': 'Salvo {count, plural, =1 {no perfil} other {nos perfis}} {saved}.',
  'profiles.review.history': 'O Histórico de cada perfil pode desfazer o salvamento dele.',
};
