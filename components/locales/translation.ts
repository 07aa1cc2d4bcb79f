import type { chainText } from './en/chain.js';
import type { challengeText } from './en/challenge.js';
import type { coreText } from './en/core.js';
import type { dailyText } from './en/daily.js';
import type { dialogText } from './en/dialog.js';
import type { examplesText } from './en/examples.js';
import type { findingsText } from './en/findings.js';
import type { helpText } from './en/help.js';
import type { hintText } from './en/hint.js';
import type { juniorText } from './en/junior.js';
import type { kindsText } from './en/kinds.js';
import type { networkText } from './en/network.js';
import type { pickerText } from './en/picker.js';
import type { preferencesText } from './en/preferences.js';
import type { recordsText } from './en/records.js';
import type { reviewText } from './en/review.js';
import type { scoringText } from './en/scoring.js';
import type { standardText } from './en/standard.js';
import type { timedText } from './en/timed.js';
import type { transferText } from './en/transfer.js';
import type { ultraText } from './en/ultra.js';
import type { verifyText } from './en/verify.js';

/** Every screen's messages. English sets the shape, so a language that lacks a message does not compile. */
export interface Translation {
  core: typeof coreText;
  chain: typeof chainText;
  challenge: typeof challengeText;
  daily: typeof dailyText;
  dialog: typeof dialogText;
  examples: typeof examplesText;
  findings: typeof findingsText;
  help: typeof helpText;
  hint: typeof hintText;
  junior: typeof juniorText;
  kinds: typeof kindsText;
  network: typeof networkText;
  picker: typeof pickerText;
  preferences: typeof preferencesText;
  records: typeof recordsText;
  review: typeof reviewText;
  scoring: typeof scoringText;
  standard: typeof standardText;
  timed: typeof timedText;
  transfer: typeof transferText;
  ultra: typeof ultraText;
  verify: typeof verifyText;
}
