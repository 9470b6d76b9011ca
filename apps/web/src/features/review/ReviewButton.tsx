import { Button, Icon, uiArt, useSheets, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { matchMessages } from '../match/messages';

export const REVIEW_SHEET = 'review';

interface ReviewButtonProps {
  /** Whether the sheet opens as soon as the button appears. */
  readonly opensAtOnce?: boolean;
  readonly onOpen: () => void;
}

export function ReviewButton({ opensAtOnce, onOpen }: ReviewButtonProps): ReactNode {
  const t = useText(matchMessages);
  const [openSheet, showSheet] = useSheets();
  const isOpen = openSheet === REVIEW_SHEET;
  const open = (): void => {
    onOpen();
    showSheet(REVIEW_SHEET);
  };
  const onMount = useEffectEvent(() => opensAtOnce && open());
  useEffect(() => {
    onMount();
  }, []);
  return (
    <Button tone="blue" aria-expanded={isOpen} onPress={isOpen ? () => showSheet(null) : open}>
      <Icon name={uiArt.review.chances} />
      {t('review')}
    </Button>
  );
}
