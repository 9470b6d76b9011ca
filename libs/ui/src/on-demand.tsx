import { type ReactNode, use, useEffect, useState, useSyncExternalStore } from 'react';
import { Button } from './Button';
import { messages } from './messages';
import styles from './on-demand.module.css';
import { useText } from './text';

type Component<Props> = (props: Props) => ReactNode;

export interface OnDemand<Module> {
  /** Fetches the script ahead of its use. It never rejects: a part that is shown tries again, and says if it fails. */
  readonly preload: () => Promise<void>;
  /** A component of the module, which draws nothing until its script is here. */
  part<Props extends object>(pick: (module: Module) => Component<Props>): Component<Props>;
}

/**
 * Script that a page fetches only if it needs it. Unlike with React's `lazy`, a part that cannot be fetched does not
 * take the match round it down, and an exported page is hydrated whole, so that none of it is left in English.
 */
export function onDemand<Module>(fetchModule: () => Promise<Module>): OnDemand<Module> {
  let loaded: Module | undefined;
  let attempt: Promise<void> | undefined;
  const start = (): Promise<void> =>
    fetchModule().then(
      (module) => void (loaded = module),
      () => undefined,
    );
  const preload = (): Promise<void> => (attempt ??= start());

  return {
    preload,
    part: (pick) =>
      function Part(props) {
        const [hasTried, setTried] = useState(false);
        const isPrerendered = useIsPrerendered();
        useEffect(() => {
          if (!loaded) void start().then(() => setTried(true));
        }, []);
        // After every hook: React takes a retry that no longer calls `use` for an update, and would refuse a new one.
        if (isPrerendered && !loaded) use(preload());
        if (!loaded) return hasTried && <Missing />;
        const Loaded = pick(loaded);
        return <Loaded {...props} />;
      },
  };
}

/** True in the export, and while a page is being hydrated. */
function useIsPrerendered(): boolean {
  return useSyncExternalStore(
    () => () => undefined,
    () => false,
    () => true,
  );
}

/** Either the network is down, or an upgrade has replaced the script. */
function Missing(): ReactNode {
  const t = useText(messages);
  return (
    <div className={styles.missing} role="alert">
      <p>{t('missing')}</p>
      <Button onPress={() => location.reload()}>{t('missing.reload')}</Button>
    </div>
  );
}
