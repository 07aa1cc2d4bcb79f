// The dialogs of the lobby and the table, as one download.
export { openDialog } from '../../../dialogs/dialog.js';
export { giveUpDialog } from './give-up.js';
export { inviteDialog } from './invite.js';
export { myResultsDialog } from './my-results.js';
export { newTableDialog } from './new-table.js';
export { playersDialog } from './players.js';
