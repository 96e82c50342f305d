export function saveFile(content: Blob, name: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Deferred, because the browser reads the URL after the click handler returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Resolves to whether the text was really copied. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyThroughEvent(text);
  }
}

/** Plain HTTP has no `navigator.clipboard`, so use the deprecated `execCommand`. */
function copyThroughEvent(text: string) {
  let isCopied = false;
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Rejects if the work has not ended in time. For work that takes no signal, such as an `import()`. */
export function within<Result>(ms: number, work: Promise<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer came in ${ms / 1000} s.`)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
