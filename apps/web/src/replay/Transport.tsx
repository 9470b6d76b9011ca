import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { replayMessages } from './messages';
import styles from './Transport.module.css';

const STEP_MS = 1100;

interface TransportProps {
  readonly step: number;
  readonly last: number;
  readonly onStep: (step: number) => void;
}

export function Transport({ step, last, onStep }: TransportProps): ReactNode {
  const t = useText(replayMessages);
  const [wantsToPlay, setWantsToPlay] = useState(true);
  const isPlaying = wantsToPlay && step < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, onStep]);

  const seek = (to: number): void => {
    setWantsToPlay(false);
    onStep(Math.min(Math.max(to, 0), last));
  };
  const toggle = (): void => {
    setWantsToPlay(!isPlaying);
    if (step === last) onStep(0);
  };
  const where = t('step', { step: step + 1, steps: last + 1 });

  return (
    <section className={styles.transport}>
      <div className={styles.scrubber}>
        <input
          type="range"
          max={last}
          value={step}
          aria-label={t('position')}
          aria-valuetext={where}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <small>{where}</small>
      </div>
      <div className={styles.buttons}>
        <Button hotkey="Home" onPress={() => seek(0)}>
          {t('first')}
        </Button>
        <Button hotkey="ArrowLeft" onPress={() => seek(step - 1)}>
          {t('back')}
        </Button>
        <Button hotkey="k" tone="gold" onPress={toggle}>
          {t(isPlaying ? 'pause' : 'play')}
        </Button>
        <Button hotkey="ArrowRight" onPress={() => seek(step + 1)}>
          {t('next')}
        </Button>
        <Button hotkey="End" onPress={() => seek(last)}>
          {t('last')}
        </Button>
      </div>
    </section>
  );
}
