import i18next from 'i18next';
import { type RefObject, useEffect, useState } from 'react';

const SETTLE_MS = 150;
const SPOKEN_ATTRIBUTES = ['aria-label', 'placeholder', 'title'];

/** The page's text outside the panel: the content first, then the shell and any dialog. */
function readPage(panel: Element | null) {
  const parts: string[] = [];
  for (const root of [document.querySelector('main'), document.body]) {
    const walker = document.createTreeWalker(
      root ?? document.body,
      NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
      (node) => (node === panel ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT),
    );
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node instanceof Element ? node : undefined;
      parts.push(
        node.nodeValue ?? '',
        ...SPOKEN_ATTRIBUTES.map((name) => element?.getAttribute(name) ?? ''),
      );
    }
  }
  return parts.filter(Boolean).join('\n');
}

/**
 * The keys of the texts on the page, in page order. Many keys share a text, so this records which
 * keys get translated and then finds their results in the DOM. Keys are never removed, so that a
 * dialog's texts can be edited after it closes.
 */
export function usePageKeys(panel: RefObject<Element | null>) {
  const [keys, setKeys] = useState<string[]>([]);

  useEffect(() => {
    const translated = new Map<string, Set<string>>();
    i18next.use({
      type: 'postProcessor',
      name: 'listen',
      process(text: string, asked: string | string[]) {
        for (const key of [asked].flat())
          translated.set(key, (translated.get(key) ?? new Set<string>()).add(text));
        return text;
      },
    });

    let timer: number | undefined;
    function look() {
      const page = readPage(panel.current);
      const found = [...translated]
        .flatMap(([key, texts]) => [...texts].map((text) => ({ key, at: page.indexOf(text) })))
        .filter(({ at }) => at >= 0)
        .sort((a, b) => a.at - b.at);
      setKeys((known) => {
        const all = new Set([...known, ...found.map(({ key }) => key)]);
        return all.size > known.length ? [...all] : known;
      });
    }
    function lookSoon() {
      clearTimeout(timer);
      timer = window.setTimeout(look, SETTLE_MS);
    }

    const observer = new MutationObserver(lookSoon);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    i18next.options.postProcess = 'listen';
    // Force a re-render, so that texts already on the page get recorded.
    i18next.emit('languageChanged', i18next.language);
    lookSoon();

    return () => {
      i18next.options.postProcess = undefined;
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [panel]);

  return keys;
}
