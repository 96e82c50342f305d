import { html } from 'hono/html';

/** Wraps an email's text in the standard HTML layout. The `html` tag escapes the values. */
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
