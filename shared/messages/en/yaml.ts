export const yaml = {
  'yaml.tooLarge': 'The file is larger than {mebibytes, number} MiB, the most that Toolboard reads.',
  'yaml.wouldBeTooLarge':
    'This change would make the file larger than {mebibytes, number} MiB, the most that Toolboard reads.',
  'yaml.tooDeep': 'Line {line}: lists and mappings are nested more than {limit, number} levels deep.',
  'yaml.tooManyAliases':
    'Line {line}: the aliases and merge keys up to here stand for more than {limit, number} values.',

  'yaml.syntax': 'Line {line} is not valid YAML.',
  'yaml.indentation': 'Line {line} does not line up with the lines around it. Check its indentation.',
  'yaml.tab': 'Line {line} has a tab where YAML takes only spaces.',
  'yaml.falseSpace':
    'Line {line} has an invisible character that is no space to YAML, such as a no-break space or a byte order mark. Delete the line and type it again.',
  'yaml.colon':
    'Line {line} has a colon inside a value, or the next line is indented too far. Quote the value or fix the indentation.',
  'yaml.noColon': 'Line {line} needs a colon and a space after its key.',
  'yaml.noKey': 'Line {line} has a colon with no key before it.',
  'yaml.flowColon': 'Line {line} has a colon between brackets that needs its key before it and a space after it.',
  'yaml.comma': 'Line {line} lacks a comma between two items, or has one too many.',
  'yaml.openQuote': 'The quote that opens on line {line} is not closed.',
  'yaml.openBracket': 'The bracket that opens on line {line} is not closed.',
  'yaml.escape': 'Line {line} has a backslash between double quotes that YAML cannot read. Use single quotes.',
  'yaml.surrogate':
    'Line {line} spells a character such as an emoji as two escapes, which Hermes cannot read. Write the character itself.',
  'yaml.variable':
    'Line {line} has a variable between brackets, where YAML reserves its braces. Put the value in quotes.',
  'yaml.needsQuotes': 'Line {line} has a value with a character that YAML reserves. Put the value in quotes.',
  'yaml.fence': 'Line {line} is a Markdown fence, which is not YAML. Remove it.',
  'yaml.control': 'Line {line} holds a control character. Remove it, and save the file as UTF-8.',
  'yaml.secondDocument': 'Line {line} starts a second YAML document. Hermes reads only files that have one.',
  'yaml.notMapping': 'Line {line} starts a list or a lone value. A config consists of <code>key: value</code> lines.',
  'yaml.unknownAlias':
    'Line {line} has an alias (<code>*</code>) with no anchor above it. If the star is meant as text, put it in quotes.',
  'yaml.circularAlias': 'Line {line} has an alias inside the very value that it stands for.',
  'yaml.repeatedAnchor': 'Line {line} defines an anchor whose name is already taken.',
  'yaml.anchorName': 'Line {line} has an anchor or alias whose name is not made of letters, digits, - and _.',
  'yaml.tag': 'Line {line} has a tag (<code>!</code>) that Hermes does not know, or that does not fit its value.',
  'yaml.impossibleValue': 'Line {line} has a date or a number that cannot exist. If it is text, put it in quotes.',
  'yaml.collectionKey': 'Line {line} uses a list or a mapping as a key. If the brackets are text, put them in quotes.',
  'yaml.merge': 'The merge key on line {line} needs a mapping or a list of mappings.',
  'yaml.duplicateKey': 'Line {line} repeats the key of line {first}, which this Hermes release does not accept.',

  'yaml.shallowContinuation':
    'The list or quoted text on line {line} goes on at the indentation of its key. Hermes reads that; indent the lines that follow, and Toolboard can edit the file too.',
  'yaml.tightComment':
    'The comment on line {line} has no space before it. Hermes reads that; add one, and Toolboard can edit the file too.',
  'yaml.lineBreak':
    'Line {line} ends in an unusual line break. Hermes reads that; save the file with LF or CRLF, and Toolboard can edit it too.',

  'yaml.sharedValue':
    'The value on line {line} is shared, through an anchor, with settings that Toolboard does not write. Make this change by hand.',
  'yaml.mergedKey':
    'The merge key on line {line} also brings in settings that Toolboard does not write. Make this change by hand.',
  'yaml.unsafeEdit':
    'Toolboard found no safe way to write this change into the file as it is laid out. Make it by hand.',
} as const;
