/** Turns what was pasted or dictated into what a list's search can find. */
export function toSearchText(text: string) {
  const tidy = text
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/\s+/g, ' ');
  const documentNumber = /(?:^|[\\/])fa_([\w-]+)(?: ?\(\d+\))?(?:\.pdf)?$/i.exec(tidy)?.[1];
  const domain = /^(?:https?:\/\/(?:www\.)?|www\.)([^/?#\s]+)/i.exec(tidy)?.[1];
  // Phones, company ids and symbols are read out in groups, and stored whole.
  const joined = tidy.replace(/(?<=[\d+]) (?=\d)/g, '');
  return documentNumber ?? domain ?? joined.replace(/^00(?=\d{11,}$)/, '+');
}
