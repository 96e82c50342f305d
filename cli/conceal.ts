const LONGEST_QUOTE = 200;

const spellingsOf = (secret: string) =>
  [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)].flatMap((spelling) => [
    spelling,
    // Escaped for the shell, as in a curl command.
    spelling.replaceAll("'", "'\\''"),
  ]);

export const maskSecrets = (text: string, secrets: Iterable<string>) =>
  [...secrets]
    .flatMap(spellingsOf)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, '***'), text);

/** Makes a server's text safe to print. Masks before truncating, so that no half of a secret stays. */
export function conceal(text: string, secrets: Iterable<string>) {
  const safe = maskSecrets(text, secrets).replace(/\p{Cc}/gu, ' ');
  return safe.length > LONGEST_QUOTE ? `${safe.slice(0, LONGEST_QUOTE)}…` : safe;
}
