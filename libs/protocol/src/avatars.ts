import { itemAt } from '@crumbtrail/engine';

/** The pictures that a person may be shown by. Stored users name them, so none may be removed. */
// prettier-ignore
export const AVATARS = [
  'fox', 'panda', 'frog', 'lion', 'tiger', 'koala', 'bear', 'cat', 'dog', 'rabbit', 'hamster', 'wolf',
  'raccoon', 'unicorn', 'dragon', 'owl', 'penguin', 'parrot', 'octopus', 'dolphin', 'turtle', 'hedgehog', 'otter', 'shark',
] as const;

export type AvatarName = (typeof AVATARS)[number];

/** For someone who has not chosen. */
export function randomAvatar(): AvatarName {
  return itemAt(AVATARS, Math.floor(Math.random() * AVATARS.length));
}
