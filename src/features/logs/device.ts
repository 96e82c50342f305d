import Bowser from 'bowser';

/** Turns a browser's user agent into "Firefox 140, Windows". Any other text stays as it is. */
export function deviceName(device: string | undefined) {
  if (!device?.startsWith('Mozilla/')) return device;
  const { browser, os } = Bowser.parse(device);
  const program = [browser.name, browser.version?.split('.')[0]].filter(Boolean).join(' ');
  return [program, os.name].filter(Boolean).join(', ') || device;
}
