// What the command, the API and the page say about a card file. Not in the index, so that other pages do not load it.

/** Each is a reason to refuse a file. */
export const FAULTS = {
  'too-large': 'The file is larger than {kilobytes} KiB. Save only the sheet with the cards, as CSV.',
  'not-text': 'This is a workbook or some other file that is not text. Save the sheet as CSV.',
  'ambiguous-encoding':
    'The encoding is ambiguous: this reads "{central}" in Windows-1250 and "{western}" in Windows-1252, and the names do not settle which is meant. Save the file as CSV UTF-8, or name its encoding.',
  'no-header': 'No row names the columns. Put this header above the cards: {columns}.',
  'missing-column': 'The header has no "{name}". Add that column, even if it stays empty.',
  'repeated-column':
    'Columns {first} and {second} both have this name, so either could be meant. Remove or rename one.',
  'open-quote': 'A quotation mark opens a cell and is not closed at its end. Close it or remove it.',
  'too-many-cells':
    'The row has {found} cells and the header {expected}. Put quotation marks round any value that holds the separator.',
  'too-many-rows': 'A set has at most {most} different cards. Remove some rows.',
  'too-many-columns': 'The header has more than {most} columns. Remove those that are not about the cards.',
  'no-cards': 'There are no cards under the header. Add a row for each.',
  'not-a-card': 'This row has no kind and no name. Fill them in, or remove the row if it is a total or a remark.',
  'empty-cell': 'The cell is empty. Fill it in.',
  'bad-id': '"{value}" cannot be an id. Use up to {most} letters, digits and hyphens, with no spaces.',
  'repeated-id': 'Row {first} already has the id "{value}". Give this card another, or remove one of the rows.',
  'unknown-kind': 'There is no kind "{value}". The nearest is "{nearest}". Use one of: {choices}.',
  'unknown-effect': 'There is no effect "{value}". The nearest is "{nearest}". Use that or another of the game’s.',
  'wrong-effect': 'A card of kind "{kind}" needs another effect. Use one of: {choices}.',
  'bad-number': '"{value}" does not fit. Write a whole number from 0 to {most}.',
  'ambiguous-number': '"{value}" is ambiguous: its mark could set off decimals or thousands. Write it without one.',
  'must-be-empty': '"{value}" would do nothing on this card of kind "{kind}". Empty the cell.',
  'long-name': 'The name has {found} characters. Shorten it to {most}.',
  'bad-character': '"{value}" holds a control code or a damaged letter. Type it again, and save as CSV UTF-8.',
  'link-count': 'This cell takes {size} of the ids of kind "{kind}", and has {found}. Put spaces between ids.',
  'unknown-card': 'The set has no card "{value}". Use the id of one of kind "{kind}", such as "{nearest}", or add it.',
  'wrong-link': 'The set has no card "{value}" of kind "{kind}". Name a card of that kind, or add one.',
  'overused-link': 'At most {most} cards may name "{value}" here. Change this one or remove it.',
  'too-few-copies':
    'Too few cards to deal a full table: the set has {found} and needs {least}. Add cards or raise counts, of these kinds: {kinds}.',
  'too-many-copies': 'The counts add up to {found}. Lower them to {most} in all.',
  'too-many-alike': 'At most {most} different cards may have "{value}" here, and {found} do. Remove or change some.',
};

/** Each tells what was assumed or left out in reading a file. */
export const NOTES = {
  'code-page':
    'Read as {encoding}, which gives names such as "{example}". If that is wrong, save the file as CSV UTF-8, or name its encoding.',
  'ignored-column': 'The column "{value}" is not one of the game’s, and was ignored.',
  'left-out': '"{value}" has a count of 0, and was left out.',
  'restored-names':
    'Saving turned letters into "?" in {found} of the house names, such as "{example}". They were put back. CSV UTF-8 keeps them.',
  'lost-letter': '"{value}" may have lost a letter in saving. If so, type it again and save as CSV UTF-8.',
};
