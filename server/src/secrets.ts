import { hash, verify } from '@node-rs/argon2';
import { createHash, randomBytes } from 'node:crypto';

/** 96 random bits, in characters that survive being pasted into a chat or an address bar. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{24}$/.test(text);
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token is too random to guess, so a fast hash keeps it safe at rest. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/**
 * Argon2id with 19 MiB and two passes. An empty password has nothing to protect, and its hash is empty.
 * @param like A hash whose salt to use, so that the same password gives that same hash.
 */
export async function hashPassword(password: string, like = ''): Promise<string> {
  const saltText = /^\$argon2id\$[^$]+\$[^$]+\$([\w+/]{22})\$/.exec(like)?.[1];
  const salt = saltText ? Buffer.from(saltText, 'base64') : undefined;
  return password && hash(password.normalize('NFC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1, salt });
}

export async function verifyPassword(hashed: string, password: string): Promise<boolean> {
  return hashed ? verify(hashed, password.normalize('NFC')) : password === '';
}
