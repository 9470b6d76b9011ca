// The English messages about a card file. They are not in the index, so that other pages do not load them.

/** A fault refuses the file. */
export const FAULTS = {
  'too-large': 'The file is larger than {kilobytes} KiB. Save only the sheet with the cards, without pictures.',
  'xls-file': 'This is an old .xls file, or a workbook with a password. Save it as .xlsx, with no password.',
  'ods-file': 'This is an OpenDocument file, such as .ods. Save it as .xlsx.',
  'bad-workbook': 'This is a damaged workbook, or a zip file of another kind. Save the sheet again as .xlsx.',
  'large-workbook': 'The workbook is too large once it is unpacked. Copy only the cards into a new one.',
  'distant-cell':
    'The sheet has a value beyond row {rows} or column {columns}. Clear it, or copy only the cards into a new workbook.',
  'not-text': 'This is not an .xlsx workbook, nor CSV text in UTF-8. Save the sheet as .xlsx.',
  'unknown-encoding': 'The text is not in UTF-8. Save the sheet as .xlsx or as CSV UTF-8, or name its encoding.',
  'invalid-text': 'The file has bytes that are not valid in {encoding}. Save the sheet again, as .xlsx.',
  'other-game': 'These are cards for {found}, not for {expected}. Choose that game, or another file.',
  'no-header': 'No row names the columns. Put this header above the cards: {columns}.',
  'no-header-in-sheet':
    'No row of the first sheet names the columns. Put the cards on that sheet, under these headings: {columns}.',
  'missing-column': 'The header has no "{name}". Add that column, even if it stays empty.',
  'repeated-column':
    'Columns {first} and {second} both have this name, so either could be meant. Remove or rename one.',
  'open-quote': 'A quotation mark opens a cell and is not closed at its end. Close it or remove it.',
  'too-many-cells':
    'The cells of this row have shifted: it has {found}, and the header {expected}. Remove the extra cell, or put quotation marks round a value that holds the separator.',
  'shifted-row':
    'The cells of this row have shifted: "{value}" seems to belong in the column {target}. Move them back under their headings.',
  'too-many-rows': 'A set has at most {most} different cards. Remove some rows.',
  'too-many-columns': 'The header has more than {most} columns. Remove those that are not about the cards.',
  'no-cards': 'There are no cards under the header. Add a row for each.',
  'not-a-card': 'This row has no kind and no name. Fill them in, or remove the row if it is a total or a remark.',
  'empty-cell': 'The cell is empty. Fill it in.',
  'date-cell':
    'The spreadsheet has turned this into a date or a time. Clear the cell’s format, or make it text, and type it again.',
  'formula-error': 'The formula here gives an error, or was saved without its result. Correct it, or type the value.',
  'bad-id': '"{value}" cannot be an id. Use up to {most} letters, digits and hyphens, with no spaces.',
  'repeated-id': 'Row {first} already has the id "{value}". Give this card another, or remove one of the rows.',
  'unknown-kind': 'There is no kind "{value}". The nearest is "{nearest}". Use one of: {choices}.',
  'unknown-effect': 'There is no effect "{value}". The nearest is "{nearest}". Use that or another of the game’s.',
  'wrong-effect': 'A card of kind "{kind}" needs another effect. Use one of: {choices}.',
  'bad-number': '"{value}" does not fit. Write a whole number from 0 to {most}.',
  'ambiguous-number': '"{value}" is ambiguous: its mark could set off decimals or thousands. Write it without one.',
  'must-be-empty': '"{value}" would do nothing on this card of kind "{kind}". Empty the cell.',
  'long-name': 'The name has {found} characters. Shorten it to {most}.',
  'bad-character': '"{value}" holds a control code or a damaged letter. Type it again.',
  'link-count': 'This cell takes {size} of the ids of kind "{kind}", and has {found}. Put spaces between ids.',
  'unknown-card': 'The set has no card "{value}". Use the id of one of kind "{kind}", such as "{nearest}", or add it.',
  'wrong-link': 'The set has no card "{value}" of kind "{kind}". Name a card of that kind, or add one.',
  'overused-link': 'At most {most} cards may name "{value}" here. Change this one or remove it.',
  'too-few-copies':
    'Too few cards to deal a full table: the set has {found} and needs {least}. Add cards or raise counts, of these kinds: {kinds}.',
  'too-many-copies': 'The counts add up to {found}. Lower them to {most} in all.',
  'too-many-alike': 'At most {most} different cards may have "{value}" here, and {found} do. Remove or change some.',
};

/** A note says what was left out. */
export const NOTES = {
  'ignored-column': 'The column "{value}" is not one of the game’s, and was ignored.',
  'left-out': '"{value}" has a count of 0, and was left out.',
};
