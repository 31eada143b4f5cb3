// Runs first in the game's frame, and tells the hub of what only that frame can see.
if (parent !== window) {
  /** @type {(fault: string) => void} */
  const report = (fault) => parent.postMessage({ conformanceFault: fault }, "*");
  addEventListener("unhandledrejection", (event) => report(`unhandled rejection: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) =>
    report(`the policy's ${event.effectiveDirective} blocked ${event.blockedURI}`),
  );
  addEventListener(
    "error",
    (event) => report(event.message ?? `did not load: ${/** @type {Element} */ (event.target).outerHTML}`),
    true,
  );
}
