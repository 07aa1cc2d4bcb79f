import type { Standing } from './protocol.js';

/** From 1. Equal scores share a rank, and whoever left ranks below all who stayed. */
export function rankAmong<Each extends Pick<Standing, 'score' | 'left'>>(all: readonly Each[], one: Each): number {
  return 1 + all.filter(({ score, left }) => (left === one.left ? score > one.score : one.left)).length;
}
