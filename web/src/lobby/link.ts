import type { Game } from "../api/types";

/** A link that others can open. A server that knows only its loopback address cannot make one. */
export function linkTo({ url }: Game): string {
  const { hostname, pathname, search } = new URL(url);
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)
    ? location.origin + pathname + search
    : url;
}
