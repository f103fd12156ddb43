import type { Page, WebSocketRoute } from "@playwright/test";

/** Stands between a page and the server. `cut` closes connections; `silent` drops their traffic. */
export async function network(page: Page) {
  let state: "up" | "cut" | "silent" = "up";
  let rewrite = (message: string) => message;
  const sockets: WebSocketRoute[] = [];
  await page.route(/\/(api\/v1|assets)\//, (route) => {
    if (state === "up") return route.fallback();
    if (state === "cut") return route.abort();
  });
  await page.routeWebSocket("**/events", (socket) => {
    if (state === "cut") return socket.close();
    sockets.push(socket);
    const upstream = socket.connectToServer();
    socket.onMessage((message) => state === "up" && upstream.send(message));
    upstream.onMessage((message) => state === "up" && socket.send(rewrite(`${message}`)));
  });
  return {
    async become(next: typeof state) {
      state = next;
      if (next === "cut") for (const socket of sockets.splice(0)) await socket.close();
    },
    rewriteEvents(change: typeof rewrite) {
      rewrite = change;
    },
  };
}
