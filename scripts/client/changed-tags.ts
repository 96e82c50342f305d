import { z } from 'zod';

const table = z.record(z.string(), z.record(z.string(), z.unknown()));
const bundleSchema = z.object({ paths: table, components: table });
const tagged = z.object({ tags: z.array(z.string()) });

/** For each tag, the text of its paths and of every component that they reach. */
function textsByTag(bundle: unknown) {
  const { paths, components } = bundleSchema.parse(bundle);
  const texts = new Map<string, Set<string>>();

  function add(found: Set<string>, part: unknown) {
    const text = JSON.stringify(part);
    if (found.has(text)) return;
    found.add(text);
    for (const [, kind = '', name = ''] of text.matchAll(/"#\/components\/(\w+)\/([^"/]+)/g))
      add(found, [name, components[kind]?.[name]]);
  }

  for (const [path, pathItem] of Object.entries(paths)) {
    for (const tag of Object.values(pathItem).flatMap(
      (it) => tagged.safeParse(it).data?.tags ?? [],
    )) {
      const found = texts.get(tag) ?? new Set();
      texts.set(tag, found);
      add(found, [path, pathItem]);
    }
  }
  return new Map([...texts].map(([tag, found]) => [tag, [...found].join()]));
}

/** The tags of a bundle whose generated code may differ from the earlier one's. Without one, all. */
export function changedTags(bundle: unknown, earlier?: unknown) {
  const before = earlier === undefined ? undefined : textsByTag(earlier);
  return [...textsByTag(bundle)].flatMap(([tag, text]) => (before?.get(tag) === text ? [] : tag));
}
