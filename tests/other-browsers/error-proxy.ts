import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

/** Runs in the page, before the client. */
function reportErrors() {
  const report = (...parts: unknown[]) => {
    // Synchronous, so that errors arrive in order, and leaving the page loses none.
    const call = new XMLHttpRequest();
    call.open("POST", "/page-error", false);
    call.send(`${location.pathname}: ${parts.join(" ")}`);
  };
  addEventListener("error", ({ message, filename }) => report(message, filename));
  addEventListener("unhandledrejection", ({ reason }) => report(reason, reason?.stack));
  addEventListener("securitypolicyviolation", (event) => report("CSP", event.violatedDirective));
  console.error = report;
}

/**
 * Stands before a server, and gathers the errors of its pages by adding a script to each.
 * WebKit's driver can neither report errors nor run a script before a page's own.
 */
export async function startErrorProxy(serverUrl: string) {
  const { hostname: host, port } = new URL(serverUrl);
  const errors: string[] = [];

  async function relay(from: IncomingMessage, to: ServerResponse) {
    const isPage = from.headers.accept?.includes("text/html");
    const headers = { ...from.headers, ...(isPage && { "accept-encoding": "identity" }) };
    const call = request({ host, port, method: from.method, path: from.url, headers });
    const [reply] = await once(from.pipe(call), "response");
    if (!isPage) return reply.pipe(to.writeHead(reply.statusCode, reply.headers));
    const page = (await text(reply)).replace("<script", '<script src="/report.js"></script>$&');
    const length = { "content-length": Buffer.byteLength(page) };
    to.writeHead(reply.statusCode, { ...reply.headers, ...length }).end(page);
  }

  const proxy = createServer(async (from, to) => {
    if (from.url === "/report.js") {
      to.writeHead(200, { "content-type": "text/javascript" }).end(`(${reportErrors})()`);
    } else if (from.url === "/page-error") {
      errors.push(await text(from));
      to.writeHead(204).end();
    } else await relay(from, to).catch(() => to.destroy());
  });
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connect(Number(port), host);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, server, socket, () => {}); // A closing browser resets its sockets.
  });
  await once(proxy.listen(0, host), "listening");
  const url = `http://${host}:${(proxy.address() as AddressInfo).port}`;
  return { url, errors, close: () => proxy.close() };
}

export type ErrorProxy = Awaited<ReturnType<typeof startErrorProxy>>;
