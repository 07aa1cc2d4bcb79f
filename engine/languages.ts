// The catalogue's languages. They stand apart because the play page needs them, and nothing else of it, to start.

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja'] as const;

export type Language = (typeof LANGUAGES)[number];
