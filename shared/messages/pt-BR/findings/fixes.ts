import type { Translation } from '../translation';
import type { fixes as english } from '../../en/findings/fixes';

export const fixes: Translation<typeof english> = {
  'fix.grant': 'Fazer valer',
  'fix.remove': 'Remover <code>{name}</code>',
  'fix.remove-key': 'Remover',
  'fix.write': 'Trocar por <code>{name}</code>',
  'fix.move': 'Mover para <code>{name}</code>',
  'fix.merge': 'Juntar as cópias',
  'fix.keep-last': 'Manter a última cópia',
  'fix.make-list': 'Escrever como lista',
  'fix.make-list-first': 'Escrever como lista e continuar',
  'fix.list-first':
    '<code>{setting}</code> não é uma lista YAML, então o Hermes a ignora, e esta mudança a sobrescreveria. Escreva-a como lista antes.',
  'fix.make-filter': 'Escrever como filtro',
  'fix.turn-on': 'Ligar <code>{name}</code>',
  'fix.turn-off': 'Desligar <code>{name}</code>',
  'fix.block': 'Bloquear <code>{name}</code> em todas as plataformas',
  'fix.block-only': 'Bloquear só <code>{name}</code>',
  'fix.block-there': 'Desligar lá também',
  'fix.filler': 'Listar um conjunto sem ferramentas',
  'fix.spell-out': 'Listar os conjuntos dele',
  'fix.exclude-all': 'Deixar todas as ferramentas de fora',
  'fix.trim-include': 'Tirar de <code>include</code>',
  'fix.keep-out': 'Barrar os servidores não citados',
  'fix.no-shell': 'Fechar todo acesso ao shell',
  'fix.reads-as': 'Nada se chama <code>{name}</code>, então a correção lê <code>{meant}</code>.',
  'fix.mends-others':
    '{count, plural, =0 {A correção conserta antes outro erro, do qual depende.} =1 {A correção conserta antes a linha {lines}, da qual depende.} other {A correção conserta antes as linhas {lines}, das quais depende.}}',
};
