/** Normalised by removing spaces, which the formatter ignores. */
const placeholdersOf = (text: string) =>
  new Map(text.match(/{{.*?}}/g)?.map((found) => [found.replace(/\s*([{},])\s*/g, '$1'), found]));

/** The placeholders that are missing from a text, or extra, compared with the original. */
export function comparePlaceholders(text: string, model: string) {
  const [has, needs] = [placeholdersOf(text), placeholdersOf(model)];
  const onlyIn = (these: typeof has, those: typeof has) =>
    [...these].filter(([name]) => !those.has(name)).map(([, found]) => found);
  return { lost: onlyIn(needs, has), invented: onlyIn(has, needs) };
}
