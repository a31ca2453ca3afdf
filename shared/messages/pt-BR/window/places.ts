import type { Translation } from '../translation';
import type { places as english } from '../../en/window/places';

export const places: Translation<typeof english> = {
  'ui.place.menu': 'Configurações e aparência',
  'ui.place.profile': 'Perfil: {profile}',
  'ui.place.example': 'Exemplo',
  'ui.place.exampleHint': 'Esta é uma cópia descartável de um exemplo. Altere e salve à vontade: nenhum Hermes a lê.',
  'ui.place.leaveExample': 'Sair do exemplo',
  'ui.place.current': 'Esta configuração',
  'ui.place.reveal': 'Mostrar na pasta',
  'ui.place.open': 'Abrir outra configuração…',
  'ui.place.profiles': 'Perfis',
  'ui.place.recent': 'Arquivos recentes',
  'ui.theme.title': 'Tema',
  'ui.theme.system': 'Igual ao do sistema',
  'ui.theme.light': 'Claro',
  'ui.theme.dark': 'Escuro',
  'ui.language.title': 'Idioma',
  'ui.language.system': 'Idioma do sistema',
  'ui.language.en': 'English',
  'ui.language.pt-BR': 'Português',

  'ui.start.title': 'Ainda não há uma configuração do Hermes',
  'ui.start.intro':
    'O Toolboard mostra quais ferramentas o seu agente Hermes recebe em cada plataforma, explica por quê e deixa você mudar isso. Escolha por onde começar.',
  'ui.start.looked': 'O Toolboard procurou por <code>{path}</code>.',
  'ui.start.dialog': 'Abrir uma configuração',
  'ui.start.dialogHint': 'Escolha um config.yaml que esteja em outro lugar.',
  'ui.start.create': 'Criar uma',
  'ui.start.createHint': 'Comece com os padrões do Hermes, em um arquivo vazio.',
  'ui.start.example': 'Experimentar um exemplo',
  'ui.start.exampleHint': 'Explore uma cópia descartável. Não é preciso ter o Hermes.',

  'ui.broken.title': 'Não foi possível ler {file}',
  'ui.broken.next': 'O Toolboard deixa o arquivo como está. Corrija-o no seu editor, e a matriz volta sozinha.',
  'ui.broken.draftKept': 'As alterações não salvas foram mantidas.',
  'ui.readOnly.title': 'Somente leitura.',
  'ui.readOnly.hint': 'Você ainda pode testar alterações e copiá-las da revisão.',
};
