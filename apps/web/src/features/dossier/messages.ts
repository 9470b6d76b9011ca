import { catalogue } from '@crumbtrail/ui';

export const dossierMessages = catalogue('dossier', {
  en: {
    since: '{kind, select, guest {Guest} moderator {Moderator} other {Account}} since {at, date, medium}',
    logged: 'Your visit to this page is logged.',
    profile: 'Public profile',
    measures: 'Measures',
    'measures.empty': 'No measure has been taken against them.',
    reports: 'Reports on them',
    'reports.empty': 'There is no report on them that you may see.',
    disputes: 'Disputes by or about them',
    notes: 'Staff notes',
    'notes.empty': 'Nobody has written a note.',
    'notes.new': 'A note that only the staff can read',
    'notes.add': 'Add the note',
    'notes.by': '{name}, {at, date, medium}, {at, time, short}',
    matches: 'Matches and time for each move',
    'matches.note':
      'Live matches and your own are left out. Private ones count in the totals, and are listed only if disputed.',
    'matches.audit': 'Audit',
    'matches.moves':
      '{moves, plural, one {# move} other {# moves}}, longest {longest, number, ::.#} s{timeouts, plural, =0 {} one {, # timeout} other {, # timeouts}}',
    companions: 'Most often in rated matches with',
    'companions.empty': 'Nobody yet.',
    'companions.line': '{name} · {matches, plural, one {# match} other {# matches}}',
    shared: 'Shared browsers and addresses',
  },
});
