/** The sentence that opens a review and names a save in History. */
export const headline = {
  headline: '{who}, {what}.',
  'headline.across': 'Across {platforms}, {what}.',
  'headline.on': 'On {platforms}',
  'headline.for':
    '{kind, select, others {For everyone else on {platform}} groups {In groups on {platform}} chat {In the chat {name} on {platform}} job {In the cron job {name}} route {On the webhook route {name}} other {For {name} on {platform}}}',
  'headline.moved': 'For {people}, moved to {kind, select, owners {the owners of {column}} other {“{column}”}}',
  'headline.agent': 'the agent {changes}',
  'headline.gains': '{isPast, select, true {gained} other {gains}} {what}',
  'headline.loses': '{isPast, select, true {lost} other {loses}} {what}',
  'headline.lock':
    '{locked, select, true {{isPast, select, true {was} other {is}} locked so that no other tool can come on} other {{isPast, select, true {was unlocked} other {is no longer locked}}}}',
  'headline.waiting':
    '<code>{toolset}</code> {comesOn, select, true {will come on} other {will stay off}} when its key is set',
  'headline.owners':
    '{count, plural, one {the owner {isPast, select, true {became} other {will be}}} other {the owners {isPast, select, true {became} other {will be}}}} {owners}',
  'headline.limit':
    '{kind, select, owners {the owners} people {the members} folders {the folders that the agent may use} approval {the tools that ask you first} commands {the chat commands for guests} other {the limits}} {isPast, select, true {changed} other {change}}',
} as const;
