import { readTableCode } from '../../../../engine/network/table-code.js';
import type { DialogContent } from '../../../dialogs/dialog.js';
import { optionsText } from '../../../locales/en/options.js';
import type { Context } from '../../../services/context.js';
import type { Phrase } from '../../../services/messages.js';
import { textOf } from '../words.js';
import { fieldDialog } from './field.js';

/** Join with a code, for a player who is connected. `error` says what was wrong with the code that was `tried`. */
export function codeDialog(
  { words, display }: Context,
  join: (code: string) => void,
  tried?: string,
  error?: Phrase,
): DialogContent {
  return fieldDialog(display, {
    title: () => words.of('options', optionsText).joinWithCode,
    label: () => textOf(words).code,
    submitLabel: () => textOf(words).join,
    value: tried,
    error,
    submit: (text, refuse) => (readTableCode(text) ? join(text.trim()) : refuse(() => textOf(words).badCode)),
  });
}
