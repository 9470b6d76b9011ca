import type { Gesture } from '@crumbtrail/engine';
import type { PopcornCommand } from '../commands';
import { pendingMove, type PopcornState } from '../state';

export function gestures(view: PopcornState, command: PopcornCommand): Gesture[] {
  if (command.type === 'play' || command.type === 'fuse')
    return command.target === undefined ? [] : [{ kind: 'target', seat: command.target }];
  if (command.type !== 'veto' && command.type !== 'counter') return [];
  const move = pendingMove(view);
  const { seat } = view.defence ?? move;
  if (command.type === 'counter') return [{ kind: 'rescue', seat }];
  const block = { kind: 'block', seat } as const;
  return view.defence || move.target === undefined ? [block] : [block, { kind: 'rescue', seat: move.target }];
}
