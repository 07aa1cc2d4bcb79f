import { deckOf } from '../../../../engine/catalogue.js';
import { openReview } from '../../../dialogs/review.js';
import type { Context } from '../../../services/context.js';
import { loadVariantUI } from '../../../variants/registry.js';
import type { Client } from '../client.js';
import { nameOf, textOf } from '../words.js';

export { openReview };

/** Opens the Review of a game that the server has kept. */
export async function reviewKeptGame(context: Context, client: Client, game: string): Promise<void> {
  const review = (await client.ask({ type: 'review', game }))?.review;
  if (!review) return;
  const { variant, finds, players } = review;
  if (finds.length === 0) return client.complain(() => textOf(context.words).refusals['no-such-game']);
  const takerName = (place: number): string | undefined =>
    players[place]!.id === client.me.id ? undefined : nameOf(context.words, players[place]!);
  await context.loader.load(
    () => loadVariantUI(variant),
    (variantUI) =>
      openReview(
        { ...context, words: context.words.about(deckOf(variant), variantUI) },
        { variantUI, finds, takerName },
      ),
  );
}
