/** Normalises pasted or dictated text for a list's search. */
export function toSearchText(text: string) {
  const tidy = text
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/\s+/g, ' ');
  const documentNumber = /(?:^|[\\/])fa_([\w-]+)(?: ?\(\d+\))?(?:\.pdf)?$/i.exec(tidy)?.[1];
  const domain = /^(?:https?:\/\/(?:www\.)?|www\.)([^/?#\s]+)/i.exec(tidy)?.[1];
  // Phone numbers, company ids and symbols are typed in groups, but stored without spaces.
  const joined = tidy.replace(/(?<=[\d+]) (?=\d)/g, '');
  return documentNumber ?? domain ?? joined.replace(/^00(?=\d{11,}$)/, '+');
}
