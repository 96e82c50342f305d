/** By their spelling without the spaces that mean nothing to the formatter. */
const placeholdersOf = (text: string) =>
  new Map(text.match(/{{.*?}}/g)?.map((found) => [found.replace(/\s*([{},])\s*/g, '$1'), found]));

/** The placeholders that a text has lost or invented, against the one that it replaces. */
export function comparePlaceholders(text: string, model: string) {
  const [has, needs] = [placeholdersOf(text), placeholdersOf(model)];
  const onlyIn = (these: typeof has, those: typeof has) =>
    [...these].filter(([name]) => !those.has(name)).map(([, found]) => found);
  return { lost: onlyIn(needs, has), invented: onlyIn(has, needs) };
}
