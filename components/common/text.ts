/** An attribute or property as text, without stray spaces. Empty where the page gives none. */
export const trimmed = (value: unknown): string => `${(value as string | null) ?? ''}`.trim();

/** Text as it was meant: case, stray spaces and Unicode form make no difference. */
export const tidy = (value: unknown): string => trimmed(value).toLowerCase().normalize();
