/**
 * A ref for a view's root element, which keeps the keyboard's focus inside the view. When the focused element is
 * removed, the focus goes to its nearest focusable ancestor, or else to the view's first region or grid.
 */
export function keepFocus(view: HTMLElement | null) {
  // `view` is never null: React passes null only to a ref that returns no cleanup function.
  const root = view!;
  /** The focused element, then its ancestors up to the root. */
  let path: HTMLElement[] = [];

  const removals = new MutationObserver(() => {
    if (path[0]!.isConnected) return;
    removals.disconnect();
    const heirs = [
      ...path.filter((each) => each.matches('[tabindex]')),
      root.querySelector<HTMLElement>('[tabindex="0"]'),
    ];
    for (const heir of heirs) if (document.activeElement === document.body) heir?.focus({ preventScroll: true });
  });

  function follow(event: Event) {
    removals.disconnect();
    const passed = event.composedPath() as HTMLElement[];
    if (event.type === 'pointerdown' || !passed[0]!.matches(':focus-visible')) return;
    path = passed.slice(0, passed.indexOf(root) + 1);
    // Only the direct children of the ancestors are observed, so that redrawing the rest of a grid costs nothing here.
    for (const ancestor of path.slice(1)) removals.observe(ancestor, { childList: true });
  }

  const listening = new AbortController();
  for (const type of ['focusin', 'keydown', 'pointerdown']) {
    root.addEventListener(type, follow, { capture: true, signal: listening.signal });
  }
  return () => {
    listening.abort();
    removals.disconnect();
  };
}
