import { styleText } from 'node:util';

export const WIDTH = 100;

export const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);

export function wrap(text: string, width: number) {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last && last.length + word.length < width) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

/** A label with its text wrapped beside it. `width` is that of both. */
export const labelled = (label: string, text: string, width: number) =>
  wrap(text, width - label.length).map(
    (line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line,
  );

export const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [styleText('bold', title), '', ...indent(lines), ''] : [];

/** The groups keep the order in which they first appear. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
