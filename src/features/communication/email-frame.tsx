import { chakra } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { EmptyState } from '@/ui/feedback/empty-state';

/** Removed, because a CSP cannot block all that they do, such as `preconnect`. */
const ACTIVE_ELEMENTS =
  'script, link, meta, base, iframe, frame, object, embed, audio, video, source, input, animate, set';
const ADDRESS_ATTRIBUTE = /^(on.*|src|srcset|(xlink:)?href|background|poster|ping|(form)?action)$/;

/** Removes active content. Links keep their look and show their address on hover. */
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
  // The frame's document is inaccessible if the host's headers block framing.
  if (!page?.defaultView) return false;
  // Parse inside the frame, whose CSP allows inline styles.
  const email = new page.defaultView.DOMParser().parseFromString(html, 'text/html');
  try {
    disarm(email);
    page.documentElement.replaceWith(email.documentElement);
    return true;
  } catch {
    // DOM clobbering: a named element can hide the methods that `disarm` calls.
    return false;
  }
}

/**
 * Shows an email without running or fetching anything. `sandbox` blocks scripts, and the frame's
 * CSP blocks loading. `srcdoc` would inherit the console's CSP, which blocks inline styles.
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
