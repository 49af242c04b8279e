// Home Assistant swaps the browser's element registry for its own while it starts. An element defined before
// that is lost, and one whose class was merely declared before it extends the wrong HTMLElement. So nothing
// that touches Lit is evaluated until Home Assistant's root element exists.
void customElements.whenDefined("home-assistant").then(() => import("./cards"));
