import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

interface FilePicker {
  /** A hidden input, to render anywhere on the page. */
  readonly input: ReactNode;
  readonly pick: () => void;
}

/** Calls `onFile` with a file that is picked, or dropped anywhere on the page. */
export function useFilePicker(onFile: (file: File) => void): FilePicker {
  const picker = useRef<HTMLInputElement>(null);
  const takeDropped = useEffectEvent(onFile);
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) takeDropped(file);
    };
    addEventListener('dragover', allow);
    addEventListener('drop', drop);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', drop);
    };
  }, []);

  const input = (
    <input
      ref={picker}
      type="file"
      hidden
      onChange={({ target }) => {
        const file = target.files?.[0];
        if (file) onFile(file);
        // Otherwise choosing the same file again would fire no event.
        target.value = '';
      }}
    />
  );
  return { input, pick: () => picker.current?.click() };
}
