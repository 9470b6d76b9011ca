import { catalogue } from '@crumbtrail/ui';

export const setMessages = catalogue('sets', {
  en: {
    title: 'Your own cards for {game}',
    'title.set': 'A card set for {game}',
    pitch:
      'Type in the cards of your printed game, or try a change of your own. Play them with bots or friends at any unranked table.',
    template: '1. Start from our cards',
    'template.detail':
      'The template is the house set as an .xlsx file, with a row for each card. Any spreadsheet program opens it.',
    'template.download': 'Download the template',
    edit: '2. Make it yours',
    'edit.detail':
      'Change numbers and names, remove rows, or add cards of the same kinds. Pictures and rule texts follow by themselves.',
    columns: 'What goes in each column',
    'column.id': 'A word that no other card has. A house card that keeps its id keeps its picture.',
    'column.count': 'How many copies. With 0, the card is left out.',
    'column.number': 'From 0 to {most}.',
    'column.link': '{size, plural, one {The id of a card} other {The ids of # cards}} of kind “{kind}”.',
    'column.names': 'Its name in English, Polish and Portuguese. One is enough.',
    'column.kinds': 'Each kind, and its effects',
    'column.empty': 'an empty cell',
    'column.gallery': 'See what these cards do',
    upload: '3. Upload it',
    'upload.detail':
      'Save it as .xlsx or CSV, then choose the file or drop it on this page. Its name becomes the set’s title.',
    'upload.needsAccount': 'Uploading needs an account. Playing with somebody’s set does not.',
    'upload.choose': 'Upload a file',
    'upload.signIn': 'Sign in to upload',
    taken: '{file} is ready to play',
    refused: '{file} has {count, plural, one {# thing} other {# things}} to mend',
    'refused.detail': 'Nothing was saved. Mend the file in your spreadsheet, and upload it again.',
    notes: 'How the file was read',
    row: 'Row {row}',
    wholeFile: 'Whole file',
    'windows-1250': 'Read it as Polish (Windows-1250)',
    'windows-1252': 'Read it as Western (Windows-1252)',
    own: 'Your sets',
    'own.none': 'You have uploaded none for this game yet.',
    'own.added': '{addedAt, date, medium}, {addedAt, time, short}',
    'own.kept':
      'Anyone with a set’s link can see it. Once a table has taken a set, its cards stay for the replays, even if you remove it.',
    remove: 'Remove',
    'remove.label': 'Remove {title}',
    play: 'Play these cards',
    change: 'Change them',
    'change.detail':
      'Every change makes a new set, so past matches stay as they were. To share this one, send the address of this page.',
    'change.download': 'Download as a spreadsheet',
  },
});
