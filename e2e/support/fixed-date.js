// Preloaded into the real command, so that it runs on the tests' day.
const now = Date.parse(process.env.FIXED_DATE);

globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [now]));
  }

  static now() {
    return now;
  }
};
