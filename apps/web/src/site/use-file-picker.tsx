import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

interface FilePicker {
  /** Hidden, and to be put anywhere on the page. */
  readonly input: ReactNode;
  readonly pick: () => void;
}

/** Takes a file that is picked, or dropped anywhere on the page, which the browser would otherwise leave the page to show. */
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
        // Or choosing the same file again would do nothing.
        target.value = '';
      }}
    />
  );
  return { input, pick: () => picker.current?.click() };
}
