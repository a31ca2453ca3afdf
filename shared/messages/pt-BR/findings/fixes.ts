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
  'fix.install': 'Instalar o plugin',
  'fix.no-shell': 'Fechar todo acesso ao shell',
};
