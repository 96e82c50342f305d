import { html } from 'hono/html';

/** An email's text in the house style. The tag escapes it, so what staff typed stays text. */
export const layOut = async (subject: string, text: string) =>
  String(
    await html`<body
      style="margin: 0; padding: 24px; background: #f4f4f5; font: 15px/1.5 sans-serif"
    >
      <div
        style="max-width: 560px; margin: auto; padding: 24px; background: #fff; border-top: 4px solid #15803d"
      >
        <h1 style="margin-top: 0; font-size: 20px">${subject}</h1>
        <div style="white-space: pre-line">${text}</div>
      </div>
    </body>`,
  );
