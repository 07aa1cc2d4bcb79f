/** A club's month begins by the clock of the one who made it. */
export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
