import { playCue } from '@crumbtrail/ui';
import { useEffect } from 'react';
import { usePageHidden } from './use-page-hidden';

const BELL = '/icon-turn.svg';

/** Calls a player back to a hidden tab, with a chime and a bell for its icon. True while its title should call too. */
export function useTurnCue(isAsked: boolean): boolean {
  const isCalled = usePageHidden() && isAsked;

  // Whoever leaves in their own turn knows that it is, and is spared the chime.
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
