import { Server } from "../server";
import { test as base } from "../test";
import { Certificate } from "./certificate";
import { MailReceiver, smtpLogin } from "./mail";
import { WebReceiver } from "./web";

/** As the usual `test`, but its server may call `web` and sends mail through `mail`, both by TLS. */
export const test = base.extend<
  { web: WebReceiver; mail: MailReceiver },
  { certificate: Certificate }
>({
  certificate: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const certificate = new Certificate();
      await use(certificate);
      certificate.dispose();
    },
    { scope: "worker" },
  ],
  web: async ({ certificate }, use) => {
    const web = await new WebReceiver(certificate).start();
    await use(web);
    await web.stop();
  },
  mail: async ({ certificate }, use) => {
    const mail = await new MailReceiver(certificate).start();
    await use(mail);
    await mail.stop();
  },
  server: async ({ serve, certificate, web: _outlivesTheServer, mail }, use) => {
    const server = await new Server({
      ...serve,
      args: [
        ...["--allow-private-urls", "--ca-file", certificate.file, "--smtp-url", mail.url],
        ...["--smtp-user", smtpLogin.user, "--mail-from", "Hexmarch <games@example.org>"],
        ...(serve.args ?? []),
      ],
      env: { HEXMARCH_SMTP_PASSWORD: smtpLogin.password, ...serve.env },
    }).start();
    await use(server);
    await server.dispose();
  },
});
