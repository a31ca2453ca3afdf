export const env = {
  'finding.env-comment-as-value':
    'Hermes takes the comment on line {line} of <code>{file}</code> for the value, so the variable counts as set. Move the comment to a line of its own.',
  'finding.env-unread':
    'Hermes cannot read line {line} of <code>{file}</code>, and skips it. Write <code>NAME=value</code>, with any quotes in pairs.',
  'finding.env-unread.swallowed':
    'The quote on line {line} of <code>{file}</code> does not end there, so Hermes loses the variables down to line {lastLine}. Close it, with no backslash just before the closing quote.',
} as const;
