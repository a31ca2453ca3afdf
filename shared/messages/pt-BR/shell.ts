import type { Translation } from './translation';
import type { shell as english } from '../en/shell';

export const shell: Translation<typeof english> = {
  'shell.flagNeedsValue': '<code>{flag}</code> precisa de um valor.',
  'shell.flagRepeated': '<code>{flag}</code> só pode ser usado uma vez.',
  'shell.alreadyOpen': '<code>{path}</code> já está aberto em outra janela do Toolboard.',
  'shell.noProfiles': 'Este arquivo não está em uma pasta do Hermes, por isso não tem perfis.',
  'shell.recentGone': '<code>{path}</code> não está mais entre as configurações recentes.',
  'shell.exampleFailed': 'Não foi possível gravar o exemplo em <code>{folder}</code>: {cause}.',
  'shell.keepsCrashing': 'A janela continua falhando. Feche o Toolboard e abra de novo.',

  'shell.discard.question':
    '{changes, plural, =1 {Descartar a alteração não salva?} other {Descartar as # alterações não salvas?}}',
  'shell.discard.detail': 'A configuração fica como foi salva da última vez.',
  'shell.discard.keep': 'Continuar editando',
  'shell.discard.discard': 'Descartar',

  'shell.open.title': 'Abrir uma configuração do Hermes',
  'shell.open.yamlFiles': 'Arquivos YAML',
  'shell.open.allFiles': 'Todos os arquivos',

  'shell.menu.file': '&Arquivo',
  'shell.menu.open': 'Abrir uma configuração…',
  'shell.menu.recent': 'Abrir recente',
  'shell.menu.example': 'Experimentar um exemplo',
  'shell.menu.review': 'Revisar e salvar…',
  'shell.menu.reveal': 'Mostrar a configuração na pasta',
  'shell.menu.close': 'Fechar janela',
  'shell.menu.quit': 'Sair do Toolboard',
  'shell.menu.edit': '&Editar',
  'shell.menu.undo': 'Desfazer',
  'shell.menu.redo': 'Refazer',
  'shell.menu.cut': 'Recortar',
  'shell.menu.copy': 'Copiar',
  'shell.menu.paste': 'Colar',
  'shell.menu.selectAll': 'Selecionar tudo',
  'shell.menu.search': 'Buscar ferramenta',
  'shell.menu.view': 'E&xibir',
  'shell.menu.zoomIn': 'Aumentar zoom',
  'shell.menu.zoomOut': 'Diminuir zoom',
  'shell.menu.resetZoom': 'Tamanho real',
  'shell.menu.togglefullscreen': 'Tela cheia',
  'shell.menu.window': 'Janela',
  'shell.menu.minimize': 'Minimizar',
  'shell.menu.help': 'Aj&uda',
  'shell.menu.about': 'Sobre o Toolboard',
  'shell.menu.hide': 'Ocultar o Toolboard',
};
