export const headline = {
  headline: '{who}, {what}.',
  'headline.across': 'Somando {platforms}, {what}.',
  'headline.on': 'Em {platforms}',
  'headline.for':
    '{kind, select, others {Para todos os demais em {platform}} groups {Nos grupos em {platform}} chat {No chat {name} em {platform}} job {Na tarefa do cron {name}} route {Na rota de webhook {name}} other {Para {name} em {platform}}}',
  'headline.moved': 'Para {people}, agora {kind, select, owners {entre os donos de {column}} other {em “{column}”}}',
  'headline.agent': 'o agente {changes}',
  'headline.gains': '{isPast, select, true {ganhou} other {ganha}} {what}',
  'headline.loses': '{isPast, select, true {perdeu} other {perde}} {what}',
  'headline.lock':
    '{locked, select, true {{isPast, select, true {ficou} other {fica}} travado para que nenhuma outra ferramenta seja ligada} other {{isPast, select, true {foi destravado} other {deixa de estar travado}}}}',
  'headline.waiting':
    '<code>{toolset}</code> {comesOn, select, true {será ligado} other {continuará desligado}} quando sua chave for definida',
  'headline.owners':
    '{count, plural, =1 {o dono {isPast, select, true {passou} other {passa}}} other {os donos {isPast, select, true {passaram} other {passam}}}} a ser {owners}',
  'headline.limit':
    '{isPast, select, true {mudaram} other {mudam}} {kind, select, owners {os donos} people {os membros} folders {as pastas que o agente pode usar} approval {as ferramentas que pedem sua aprovação} commands {os comandos de chat dos convidados} other {os limites}}',
};
