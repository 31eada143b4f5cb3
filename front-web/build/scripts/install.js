// Makes the site installable and keeps it for offline, once the page has all that it needs itself.
{
  const manifest = /** @type {HTMLLinkElement} */ (document.getElementById("manifest"));
  /** @type {HTMLLinkElement | null} */
  const stage = document.querySelector("[as=fetch]");
  // Resolved now, because the address changes as games open and close.
  for (const link of document.querySelectorAll("link")) link.setAttribute("href", link.href);
  // iOS has already slid the page aside, so a card that then pops in would be a second transition.
  addEventListener("popstate", (event) => {
    if (event.hasUAVisualTransition)
      requestAnimationFrame(() => document.querySelector(".dialog")?.getAnimations()[0]?.finish());
  });
  const timer = setInterval(() => {
    if (document.documentElement.dataset.waking || (stage && !performance.getEntriesByName(stage.href).length)) return;
    clearInterval(timer);
    manifest.rel = "manifest";
    // Missing over plain HTTP, and refused where storage is locked: the site then needs the network.
    navigator.serviceWorker?.register(new URL("sw.js", manifest.href)).catch(console.warn);
  }, 3000);
}
