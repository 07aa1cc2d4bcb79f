// The dialogs of the lobby and the table, as one download.
export { openDialog } from '../../../dialogs/dialog.js';
export { codeDialog } from './code.js';
export { inviteDialog } from './invite.js';
export { pastGamesDialog } from './past-games.js';
export { playersDialog } from './players.js';
export { endGameDialog, giveUpDialog } from './questions.js';
export { newTableDialog, tableOptionsDialog } from './table-options.js';
