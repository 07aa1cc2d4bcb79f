export const transferText = {
  explanation:
    'Keep your preferences and records in a file, or take them to another site, another browser or the extension. Importing adds to what is here.',
  export: 'Export',
  import: 'Import',
  paste: 'Paste instead',
  pasteWhy: 'Some browsers close a toolbar popup when you choose a file. You can paste the file’s text here.',
  fileText: 'The file’s text',
  importText: 'Import text',
  exported: (file: string): string => `Exported as ${file}.`,
  imported: (games: number, preferences: boolean): string =>
    `Imported ${games === 1 ? '1 new game' : `${games} new games`}${preferences ? ' and your preferences' : ''}.`,
  nothingNew: 'Everything in this file is here already.',
  noRoom: 'Storage is blocked or full, so the import is incomplete. Make room and import the file again.',
  unchanged: 'Nothing was changed.',
  tooLarge: (megabytes: number): string => `This file is larger than ${megabytes} MB, which no export is.`,
  unreadable: 'This file could not be opened.',
  empty: 'This file is empty.',
  foreign: 'This is not a file exported from this game.',
  cutOff: 'This file is cut off: its end is missing.',
  malformed: 'This file is damaged: it is no longer valid JSON.',
  newer: 'This file was exported by a newer version of the game.',
  invalid: (where: string): string => `This file has a missing or impossible value at ${where}.`,
};
