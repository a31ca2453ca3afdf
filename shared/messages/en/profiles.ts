export const profiles = {
  'profiles.cli.flag': 'do it in every profile; if one refuses, none is changed',
  'profiles.noPlugin':
    '{count, plural, one {The profile {profiles} has} other {The profiles {profiles} have}} limits, but not Toolboard’s plugin, so nothing enforces them. Cloning a profile leaves the plugin out.',
  'profiles.noPlugin.command': 'To install it there, run <code>toolboard plugin install --profile {profile}</code>.',
  'profiles.noPlugin.install': 'Install it there…',
  'profiles.cli.check-flag': 'check every profile',
  'profiles.cli.one-or-all': '--all-profiles cannot be used with --profile or --config.',
  'profiles.cli.heading': 'Profile {profile}:',
  'profiles.cli.lacks': 'This profile has nothing called <code>{name}</code>.',
  'profiles.cli.none-written': 'Nothing was written, in any profile.',
  'profiles.saved-only': 'The change was saved only in {saved}.',

  'profiles.close': '{count, plural, one {Close it…} other {Close them all…}}',
  'profiles.close.nothing': 'No tool setting closes what is still open. Pick a row to see what does.',

  'profiles.review.also': 'Saving also changes {count, plural, one {the profile} other {the profiles}} {names}.',
  'profiles.review.here': 'In this profile, {profile}',
  'profiles.review.copy': 'Make the same change in other profiles',
  'profiles.review.others': 'Other profiles',
  'profiles.review.all': 'Pick all {count}',
  'profiles.review.none': 'Pick none',
  'profiles.review.details': 'Details',
  'profiles.review.plugin': 'Saving also enables the Toolboard plugin in this profile.',
  'profiles.review.no-undo':
    'A save in several profiles has no Undo button. To take it back, restore it in each profile’s History.',
  'profiles.review.no-owners': '{loss} To keep those, untick this profile, then open it and name yourself as an owner.',
  'profiles.review.unreadable': 'This profile’s config.yaml cannot be read.',
  'profiles.review.untick': 'Untick this profile to save the others.',
  'profiles.review.changed': 'Its config.yaml has changed since the review. Read this review again.',
  'profiles.review.failed': 'Profile {profile}: {cause}',
  'profiles.review.saved': 'Saved in {count, plural, one {the profile} other {the profiles}} {saved}.',
  'profiles.review.history': 'Each profile’s History can take its own save back.',
} as const;
