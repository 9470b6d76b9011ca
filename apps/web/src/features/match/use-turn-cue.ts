import { buzz, playCue } from '@crumbtrail/ui';
import { useEffect } from 'react';
import { usePageHidden } from './use-page-hidden';

const BELL = '/icon-turn.svg';

export function useTurnBuzz(isOwnTurn: boolean): void {
  useEffect(() => {
    if (isOwnTurn) buzz('turn');
  }, [isOwnTurn]);
}

/** Chimes and swaps the favicon when a hidden tab's player is asked. Returns whether the title should change too. */
export function useTurnCue(isAsked: boolean): boolean {
  const isCalled = usePageHidden() && isAsked;

  // No chime for a player who hides the tab during their own turn.
  useEffect(() => {
    if (isAsked && document.hidden) playCue('summons');
  }, [isAsked]);

  useEffect(() => {
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
    if (!isCalled || !icon) return;
    const usual = icon.href;
    icon.href = BELL;
    return () => {
      icon.href = usual;
    };
  }, [isCalled]);
  return isCalled;
}
