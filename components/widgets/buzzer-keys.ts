/** Each person's usual key. Left and right lie at the two ends of the keyboard, then come bottom and top. */
export const BUZZER_KEYS = ['A', 'L', 'B', 'T'];
