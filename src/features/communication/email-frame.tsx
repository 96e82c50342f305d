import { chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { EmptyState } from '@/ui/feedback/empty-state';

/** A policy cannot stop all of these, such as a link's `preconnect`. */
const ACTIVE_ELEMENTS =
  'script, link, meta, base, iframe, frame, object, embed, audio, video, source, input, animate, set';
const ADDRESS_ATTRIBUTE = /^(on.*|src|srcset|(xlink:)?href|background|poster|ping|(form)?action)$/;

/** Leaves what can only be looked at. A link keeps its look, and shows its address on hover. */
function disarm(email: Document) {
  for (const element of email.querySelectorAll(ACTIVE_ELEMENTS)) element.remove();
  for (const element of email.querySelectorAll('*')) {
    const address = element.getAttribute('href');
    if (address) element.setAttribute('title', address);
    for (const { name, value } of [...element.attributes]) {
      const isEmbeddedImage = name === 'src' && value.startsWith('data:image/');
      if (ADDRESS_ATTRIBUTE.test(name) && !isEmbeddedImage) element.removeAttribute(name);
    }
  }
  const linkStyle = email.createElement('style');
  linkStyle.textContent = 'a[title] { color: LinkText; text-decoration: underline }';
  email.head.prepend(linkStyle);
}

function fill({ contentDocument: page }: HTMLIFrameElement, html: string) {
  // A host that forbids the frame leaves a page that cannot be reached.
  if (!page?.defaultView) return false;
  // The frame's own parser works under the frame's policy, which allows inline styles.
  const email = new page.defaultView.DOMParser().parseFromString(html, 'text/html');
  try {
    disarm(email);
    page.documentElement.replaceWith(email.documentElement);
    return true;
  } catch {
    // An element's name can shadow the very methods that this calls.
    return false;
  }
}

/**
 * An email as its reader saw it, but with nothing run or fetched. The sandbox forbids scripts, and
 * the frame's page forbids all loading. `srcdoc` would inherit the console's policy, and lose the styles.
 */
export function EmailFrame({ html }: { html: string }) {
  const { t } = useTranslation();
  const [isRefused, setRefused] = useState(false);
  if (isRefused) return <EmptyState title={t('admin.emails.frame_refused')} />;
  return (
    <chakra.iframe
      key={html}
      title={t('admin.emails.message')}
      src="/email-frame.html"
      sandbox="allow-same-origin"
      w="full"
      h="md"
      bg="white"
      colorScheme="light"
      onLoad={(event) => setRefused(!fill(event.currentTarget, html))}
    />
  );
}
