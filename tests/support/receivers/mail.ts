import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import type { Client } from "../client";
import type { Certificate } from "./certificate";
import { Inbox } from "./inbox";

interface Mail {
  from: string;
  to: string[];
  secure: boolean;
  user?: string;
  greeting: string;
  raw: string;
  subject: string;
  text: string;
  header(name: string): string | undefined;
}

export const smtpLogin = { user: "hexmarch", password: "the-mail-password" };

/** A mail server on loopback. With a certificate it offers STARTTLS, or if `secure` starts in TLS. */
export class MailReceiver extends Inbox<Mail> {
  /** The next answers to a whole mail: SMTP codes, `"hang"`, or a promise to wait for. */
  answers: (number | "hang" | Promise<unknown>)[] = [];
  /** While one is set, it is the answer at that stage, such as `550 5.1.1 No such user`. */
  refusals: { sender?: string; recipient?: string; message?: string } = {};
  private readonly server;

  constructor(
    certificate?: Certificate,
    private readonly secure = false,
  ) {
    super();
    this.server = new SMTPServer({
      ...certificate?.pair,
      secure,
      disabledCommands: certificate ? [] : ["STARTTLS", "AUTH"],
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, password }: any, _session: any, done: any) =>
        username === smtpLogin.user && password === smtpLogin.password
          ? done(null, { user: username })
          : done(new Error("Wrong password")),
      onMailFrom: (_from: any, _session: any, done: any) => done(refusal(this.refusals.sender)),
      onRcptTo: (_to: any, _session: any, done: any) => done(refusal(this.refusals.recipient)),
      onData: async (stream: any, session: any, done: any) => {
        const mail = await readMail(await buffer(stream), session);
        if (this.refusals.message) return done(refusal(this.refusals.message));
        this.add(mail);
        const responseCode = this.answers.shift();
        if (responseCode === "hang") return;
        if (responseCode instanceof Promise) return responseCode.then(() => done());
        done(responseCode && Object.assign(new Error("Not taken"), { responseCode }));
      },
    });
    this.server.on("error", () => {}); // A sender that distrusts the certificate hangs up.
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get url() {
    return `${this.secure ? "smtps" : "smtp"}://127.0.0.1:${this.server.server.address().port}`;
  }

  stop() {
    return new Promise((stopped) => this.server.close(stopped));
  }

  /** Gives a user an address, and opens the link that verifies it. Returns the channel's id. */
  async verify(client: Client, email: string, kinds?: string[], password?: string) {
    const { id } = await client.ok("POST", "/me/channels", {
      type: "email",
      email,
      kinds,
      password,
    });
    await client.ok("POST", "/verify-address", { token: tokenIn(await this.next(), "verify") });
    return id;
  }
}

function refusal(line?: string) {
  return line && Object.assign(new Error(line.slice(4)), { responseCode: parseInt(line, 10) });
}

async function readMail(raw: Buffer, session: any): Promise<Mail> {
  const { envelope, secure, user, hostNameAppearsAs } = session;
  const { subject = "", text = "", headers } = await PostalMime.parse(raw);
  return {
    from: envelope.mailFrom.address,
    to: envelope.rcptTo.map(({ address }: any) => address),
    secure,
    user,
    greeting: hostNameAppearsAs,
    raw: raw.toString(),
    subject,
    text,
    header: (name) => headers.find(({ key }) => key === name)?.value,
  };
}

/** The token of a mail's link to a page such as `verify`. */
export function tokenIn(mail: Mail, page: string) {
  const token = new RegExp(`/${page}#(\\S+)`).exec(mail.text)?.[1];
  if (!token) throw new Error(`The mail has no link to /${page}:\n${mail.text}`);
  return token;
}
