const GSM_BASIC = /[\n\r -Z_a-z£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà]/;
/** Each of these counts as two characters. */
const GSM_EXTENDED = /[\f^{}\\[~\]|€]/;

const ROOM = { gsm: { single: 160, part: 153 }, unicode: { single: 70, part: 67 } };

/** Counts a message's parts. One character outside the GSM alphabet makes every part shorter. */
export function measureSms(text: string) {
  const characters = Array.from(text);
  const foreign = characters.find(
    (character) => !GSM_BASIC.test(character) && !GSM_EXTENDED.test(character),
  );
  const sizes = characters.map((character) =>
    !foreign && GSM_EXTENDED.test(character) ? 2 : character.length,
  );
  const length = sizes.reduce((a, b) => a + b, 0);
  const { single, part } = ROOM[foreign ? 'unicode' : 'gsm'];
  const room = length > single ? part : single;

  let [parts, left] = [0, 0];
  for (const size of sizes) {
    // A character is never split between two parts.
    if (size > left) [parts, left] = [parts + 1, room];
    left -= size;
  }
  return { length, parts, left: parts > 0 ? left : room, foreign };
}
