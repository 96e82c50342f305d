import { useRef } from 'react';

import { Button, type ButtonProps } from './button';

export interface FilePicking {
  inputLabel: string;
  picker?: { multiple?: boolean; accept?: string };
  onFiles: (files: File[]) => void;
}

export function FileButton({ inputLabel, picker, onFiles, ...button }: FilePicking & ButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        aria-label={inputLabel}
        {...picker}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Clear the input, so that choosing the same file again fires a change.
          target.value = '';
        }}
      />
    </>
  );
}
