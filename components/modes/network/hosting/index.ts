// What only a table's host needs on the screen, as one download.
import { invitationStyles } from './invitation.js';
import { projectorStyles } from './projector.js';

export { saveResults } from './csv.js';
export { Invitation } from './invitation.js';
export { codeLine, joining, progress } from './projector.js';

export const styles = [invitationStyles, projectorStyles];
