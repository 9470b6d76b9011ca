import { Button, classes, Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { viewerMessages } from './messages';
import styles from './Transport.module.css';

interface TransportButtonProps {
  readonly does: keyof typeof uiArt.transport;
  readonly className?: string;
  readonly onPress: () => void;
}

export function TransportButton({ does, className, onPress }: TransportButtonProps): ReactNode {
  const t = useText(viewerMessages);
  const isMain = does === 'play' || does === 'pause';
  return (
    <Button
      tone={isMain ? 'gold' : 'quiet'}
      className={classes(styles.glyph, isMain && styles.main, className)}
      aria-label={t(does)}
      title={t(does)}
      onPress={onPress}
    >
      <Icon name={uiArt.transport[does]} />
    </Button>
  );
}
