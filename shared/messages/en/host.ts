export const host = {
  'host.noSuchProfile': 'There is no profile <code>{name}</code> in <code>{root}</code>. It has {profiles}.',
  'host.noActiveProfile':
    '<code>{path}</code> names the profile <code>{name}</code>, which does not exist, so Hermes will not start. Choose one of the existing profiles: {profiles}.',

  'host.cannotRead': 'Cannot read <code>{path}</code>: {cause}.',
  'host.notUtf8': '<code>{path}</code> is not UTF-8 text (line {line, number, ::group-off}). Save it as UTF-8.',
  'host.notSaved': 'Nothing was saved, and <code>{path}</code> is unchanged: {cause}.',
  'host.readOnly': '<code>{path}</code> cannot be changed: {cause}.',
  'host.pluginNotInstalled': 'The plugin was not installed, and <code>{path}</code> is unchanged: {cause}.',
  'host.hookNotUpdated':
    'The plugin’s start-up hook in <code>{path}</code> could not be updated: {cause}. Run <code>toolboard plugin install</code> once that is fixed.',
  'host.pluginNotRemoved': 'The plugin was not removed, and <code>{path}</code> is unchanged: {cause}.',
  'host.pluginNeedsHome':
    'This file is not in a Hermes home. Install or remove the plugin in the home that uses the file, at <code>{folder}</code>.',

  'host.cause.tooLarge': 'it is larger than the limit of {mebibytes} MiB',
  'host.cause.wouldBeTooLarge': 'it would grow past the limit of {mebibytes} MiB',
  'host.cause.folder': 'it is a folder',
  'host.cause.special': 'it is a pipe, socket or device, not a file',
  'host.cause.danglingLink': 'it is a link to <code>{target}</code>, which does not exist',
  'host.cause.linkLoop': 'its links form a loop',
  'host.cause.notAFolder': 'a part of its path is not a folder',
  'host.cause.noPermission': 'permission was denied',
  'host.cause.diskFull': 'the disk is full',
  'host.cause.outOfMemory':
    'there is not enough free memory. Close other programs, or raise the memory limit, and try again',
  'host.cause.quota': 'your disk quota is used up',
  'host.cause.fileSizeLimit': 'the system’s limit on file size was reached',
  'host.cause.readOnlyDisk': 'its file system is read-only',
  'host.cause.readOnlyFile': 'the file is read-only',
  'host.cause.readOnlyFolder': 'the folder <code>{folder}</code> is read-only',
  'host.cause.managed':
    'this Hermes is in managed mode (set by <code>{source}</code>), so its settings belong to the system that manages it',
  'host.cause.hardLinked':
    'the file has other names (hard links), which would keep the old text. Make the change in an editor',
  'host.cause.otherOwner': 'its owner or group could not be kept. Run Toolboard as its owner',
  'host.cause.accessList':
    'its access control list could not be kept. Check that <code>cp</code> and, on Linux, <code>setfacl</code> are installed',
  'host.cause.mounted':
    'the file is mounted by itself or held by another program, so it cannot be replaced in one step. Make the change in an editor',
  'host.cause.busy': 'another Toolboard is saving in the same folder. Try again',
  'host.cause.held': 'another program has it open, or Windows denies permission. Close that program and try again',
  'host.cause.readBack': 'the disk did not give back what was written to it',
  'host.cause.badName': 'that is not a name for one of Toolboard’s own files',
  'host.cause.foreignPlugin': 'it holds something other than Toolboard’s plugin',
  'host.cause.noPluginSource': 'this copy of Toolboard lacks the plugin’s files at <code>{source}</code>',
  'host.cause.damagedPluginSource':
    'the plugin at <code>{source}</code>, which the side panel copies, is damaged. Repair that one with <code>toolboard plugin install</code>',
  'host.cause.missing': 'it does not exist',
  'host.cause.tooManyOpen': 'too many files are open. Close other programs, and try again',
  'host.cause.diskFault': 'the disk or network drive failed to read or write',
  'host.cause.pathTooLong': 'its path is too long',
  'host.cause.notJson': 'it is not valid JSON',
  'host.cause.notACatalog':
    '{field, select, none {it is not a catalog} other {<code>{field}</code> is missing or of the wrong type}}',
  'host.cause.system': 'the system reported an error that Toolboard does not know (error code {error})',
} as const;
