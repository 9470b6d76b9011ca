import { type ReactNode, use, useEffect, useState } from 'react';
import { useText } from '../i18n/text';
import { Button } from './Button';
import { messages } from './messages';
import styles from './on-demand.module.css';
import { useIsPrerendered } from './use-is-prerendered';

type Component<Props> = (props: Props) => ReactNode;

export interface OnDemand<Module> {
  /** A component of the module, which draws nothing until its script is here. */
  part<Props extends object>(pick: (module: Module) => Component<Props>): Component<Props>;
}

/**
 * Lazy components. Unlike with React's `lazy`, a failed fetch does not crash the match around the component, and an
 * exported page is hydrated in one pass, so that no part of it stays in English.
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
    part: (pick) =>
      function Part(props) {
        const [hasTried, setTried] = useState(false);
        const isPrerendered = useIsPrerendered();
        useEffect(() => {
          if (!loaded) void start().then(() => setTried(true));
        }, []);
        // Even once it is loaded, since React expects a retry to call `use` again.
        if (isPrerendered) use(preload());
        if (!loaded) return hasTried && <Missing />;
        const Loaded = pick(loaded);
        return <Loaded {...props} />;
      },
  };
}

/** Shown if the script cannot be fetched: the network is down, or an upgrade has replaced it. */
function Missing(): ReactNode {
  const t = useText(messages);
  return (
    <div className={styles.missing} role="alert">
      <p>{t('missing')}</p>
      <Button onPress={() => location.reload()}>{t('missing.reload')}</Button>
    </div>
  );
}
