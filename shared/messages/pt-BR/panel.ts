import type { Translation } from './translation';
import type { panel as english } from '../en/panel';

export const panel: Translation<typeof english> = {
  'panel.switch-on':
    'Para ter o painel lateral, reinicie o Hermes Desktop e ligue o Toolboard em Settings > Plugins > Desktop plugins (nas versões mais novas, Capabilities > Plugins).',

  'panel.description': 'Quais ferramentas o agente recebe em cada plataforma, e por quê.',
  'panel.pane': 'Painel do Toolboard',
  'panel.matrix': 'Matriz do Toolboard',
  'panel.command.show': 'Toolboard: Mostrar o painel lateral',
  'panel.command.matrix': 'Toolboard: Abrir a matriz',
  'panel.show': 'Mostrar o painel lateral',
  'panel.hide': 'Ocultar o painel lateral',
  'panel.open-matrix': 'Abrir matriz',

  'panel.platform': 'Plataforma',
  'panel.platform.chosen': 'Plataforma: {platform}',
  'panel.platform.others': 'Outras',
  'panel.shared': 'Usa a mesma lista de conjuntos que {platforms}.',
  'panel.list': 'Ferramentas em {platform}',
  'panel.why': 'Explicar {kind, select, toolset {o conjunto } other {}}{name}',
  'panel.why.close': 'Fechar a explicação',
  'panel.totals':
    '{tools, plural, =1 {# ferramenta} other {# ferramentas}} · ~{tokens, number, ::compact-short} tokens',
  'panel.deferred': 'mais {count, plural, =1 {# adiada} other {# adiadas}}',
  'panel.profile': 'Perfil: {name}',

  'panel.absent.title': 'Somente leitura.',
  'panel.absent.cause': 'O backend deste perfil não está executando o plugin do Toolboard. Para fazer alterações aqui:',
  'panel.absent.install':
    'Na máquina do backend, execute <code>toolboard plugin install</code>. Se o plugin já estiver lá, basta <code>hermes plugins enable toolboard</code>.',
  'panel.absent.restart': 'Reinicie o Hermes Desktop, ou o backend remoto.',
  'panel.unreachable.title':
    '{status, select, none {O backend do Hermes não responde.} other {O backend do Hermes respondeu com o erro {status}.}}',
  'panel.unreachable.cause': 'As alterações não salvas foram mantidas, e o painel continua tentando.',
  'panel.gateway.intro':
    'Enquanto isso, estes são os conjuntos que o backend informa para o perfil com que foi iniciado.',

  'panel.plugin-elsewhere':
    'O painel lateral não instala nem remove o plugin. Na máquina deste Hermes, use <code>toolboard plugin install --profile {profile}</code> ou a janela do Toolboard.',
  'panel.cause.outside': 'a alteração atinge <code>{setting}</code>, que não é um ajuste de ferramentas',
  'panel.cause.unparsed':
    'o texto antigo ou o novo não é um YAML que o Hermes consiga ler{line, plural, =0 {} other { (linha {line, number, ::group-off})}}',
};
