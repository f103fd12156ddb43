export function goToGame(id: string): void {
  history.pushState(null, "", `/games/${id}`);
  dispatchEvent(new PopStateEvent("popstate")); // The router follows the address on this.
}
