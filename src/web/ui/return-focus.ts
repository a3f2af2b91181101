/**
 * For `onCloseAutoFocus`. Radix calls it from a timer, which a busy browser runs only after later keys. By then another
 * field may have the focus, and taking it away would lose what is being typed there.
 */
export function returnFocus(event: Event, opener: Element | null) {
  event.preventDefault();
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}
